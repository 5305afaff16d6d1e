"""Light, weather and water, which bear on every roll of an encounter."""

from enum import StrEnum
from functools import cache

from pydantic import Field

from tracker.model.secrecy import Public
from tracker.model.value import Value


class Light(StrEnum):
    DAYLIGHT = "daylight"
    FULL_MOON = "full moon"
    STARLIGHT = "starlight"
    DARKNESS = "darkness"


class Fog(StrEnum):
    NONE = "no fog"
    LIGHT = "light fog"
    MODERATE = "moderate fog"
    HEAVY = "heavy fog"


class Rain(StrEnum):
    """Snow counts the same."""

    NONE = "no rain"
    LIGHT = "light rain"
    MODERATE = "moderate rain"
    HEAVY = "heavy rain"


class Water(StrEnum):
    CALM = "land or calm"
    CHOPPY = "choppy sea"
    ROUGH = "rough sea"
    STORM = "storm"
    UNDERWATER = "underwater"


PENALTIES: dict[Fog | Rain | Water, int] = {
    **dict.fromkeys([Fog.LIGHT, Rain.LIGHT, Water.CHOPPY], -1),
    **dict.fromkeys([Fog.MODERATE, Rain.MODERATE, Water.ROUGH], -2),
    **dict.fromkeys([Fog.HEAVY, Rain.HEAVY, Water.STORM], -3),
}
_SIGHT: dict[Light | Fog, int] = {
    Light.FULL_MOON: 10,
    Light.STARLIGHT: 5,
    Light.DARKNESS: 0,
    Fog.LIGHT: 10,
    Fog.MODERATE: 5,
    Fog.HEAVY: 2,
}


class Surroundings(Value):
    light: Public[Light] = Field(default=Light.DAYLIGHT, title="Light")
    fog: Public[Fog] = Field(default=Fog.NONE, title="Fog")
    rain: Public[Rain] = Field(default=Rain.NONE, title="Rain or snow")
    water: Public[Water] = Field(default=Water.CALM, title="Water")

    @property
    def underwater(self) -> bool:
        return self.water is Water.UNDERWATER

    @property
    def unusual(self) -> list[str]:
        fields = Surroundings.model_fields
        return [value.value for key, value in self if value != fields[key].default]

    def sight(self, lit: bool = False) -> int | None:
        """How many Units away a target can be seen. A light defeats the night, and not the fog."""
        return _sight(self.fog) if lit else _sight(self.fog, self.light)


@cache
def _sight(*veils: Light | Fog) -> int | None:
    return min((_SIGHT[each] for each in veils if each in _SIGHT), default=None)
