"""The four attributes, and amounts of them."""

from enum import StrEnum

from pydantic import ConfigDict, Field

from tracker.model.value import Value

MOST = 999


class Attribute(StrEnum):
    MEAT = "meat"
    BONE = "bone"
    SPIRIT = "spirit"
    RESOLVE = "resolve"

    @property
    def label(self) -> str:
        return self.value.capitalize()

    @property
    def letter(self) -> str:
        return self.label[0]

    @property
    def bodily(self) -> bool:
        return self in (Attribute.MEAT, Attribute.BONE)


class Harm(Value):
    model_config = ConfigDict(title="Damage")

    amount: int = Field(default=10, ge=0, le=MOST, title="Points")
    attribute: Attribute = Field(default=Attribute.MEAT, title="Of")

    def __str__(self) -> str:
        return f"{self.amount}{self.attribute.letter}"
