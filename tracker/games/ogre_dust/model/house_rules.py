"""The house rules that a group may change."""

from pydantic import Field

from tracker.model.secrecy import Public, Secret
from tracker.model.value import Value


class HouseRules(Value):
    use_map: Public[bool] = Field(default=True, title="Play on the map")
    sides: Secret[int] = Field(default=6, ge=2, le=20, title="Sides of the dice in a pool")
    engaging_bonus: Secret[int] = Field(
        default=1, ge=0, le=6, title="The engaging side adds to its d6"
    )
    reroll_ties: Secret[bool] = Field(
        default=True, title="A tied d6 is rolled again (or the engaging side wins)"
    )
    tick_each_time: Secret[bool] = Field(
        default=False, title="Statuses act on every turn, not once a round"
    )
    frail_when_broken: Secret[bool] = Field(
        default=True, title="The broken take Meat damage on Bone"
    )
    parting_blows: Secret[bool] = Field(
        default=True, title="Adjacent enemies may attack a mover for free"
    )
    crowding: Secret[int] = Field(
        default=1, ge=0, le=6, title="Dice lost by a shooter beside an enemy"
    )
    roll_for_foes: Secret[bool] = Field(default=False, title="The app rolls for foes")
