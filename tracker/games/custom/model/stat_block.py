"""An adversary of any ruleset."""

from typing import ClassVar, Self

from tracker.games.custom.model.creature import CustomCreature, Meter
from tracker.games.custom.model.ruleset.part import Owner
from tracker.model.creature import StatBlock


class CustomStatBlock(CustomCreature, StatBlock):
    side: ClassVar[Owner] = Owner.ADVERSARIES

    @property
    def health(self) -> list[Meter]:
        return [each for each in self.meters if each.takes_harm and each.most]

    @property
    def summary(self) -> str:
        return " · ".join(f"{each.label} {each.most}" for each in self.health)

    @property
    def harm(self) -> int:
        lost = (abs(each.value - each.start) for each in self.health)
        return sum(lost) + len(self.injuries)

    @property
    def wounds(self) -> str:
        counts = (f"{each.label} {each.reading}" for each in self.health)
        return ", ".join([*counts, *(each.text for each in self.injuries)]) or "no wounds"

    @property
    def defeated(self) -> bool:
        return bool(self.defeat)

    @property
    def keeps_wounds(self) -> bool:
        return not self.defeat

    def fresh(self) -> Self:
        meters = [each.at(each.start) for each in self.meters]
        return self.but(meters=meters, injuries=(), conditions=(), defeat="")

    def with_wounds_of(self, survivor: Self) -> Self:
        """Each counter is as far from its start as the survivor's was."""

        def moved(meter: Meter) -> Meter:
            was = survivor.meter(meter.key)
            return meter.at(meter.start + was.value - was.start) if was else meter

        return self.but(
            meters=[*map(moved, self.meters)],
            injuries=survivor.injuries,
            conditions=survivor.conditions,
            defeat=survivor.defeat,
        )
