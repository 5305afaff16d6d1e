"""A campaign of Crossfire, and its encounters."""

from enum import StrEnum
from typing import Self

from pydantic import Field

from tracker.core.campaign import Campaign
from tracker.core.encounter import Encounter
from tracker.core.secrecy import Public, Secret
from tracker.core.value import Id, Label, Value
from tracker.games.crossfire.affliction import Ailment
from tracker.games.crossfire.character import Character
from tracker.games.crossfire.item import Item
from tracker.games.crossfire.monster import Monster
from tracker.games.crossfire.rounds import Round, dealt

Anyone = Character | Monster
DARKEST = 5


class HouseRules(Value):
    """Where the game's server differs from its wiki."""

    server_types: bool = Field(default=False, title="Spells take the largest type, as strikes do")
    save_for_half: bool = Field(default=False, title="Only magic allows a save, which halves it")
    party_exp: bool = Field(default=False, title="The party shares the experience of a kill")


class Verdict(StrEnum):
    MISS = "Miss"
    SAVED = "Saved"
    HIT = "Hit"
    SLAIN = "Slain"


class Impact(Value):
    """What an attack did to one target."""

    id: Public[Id]
    verdict: Public[Verdict]
    roll: Public[int | None] = None
    """The d20 to hit, or the last to save."""
    damage: Public[int] = 0


class Deed(Value):
    """The last attack made in sight of the players."""

    actor_id: Public[Id]
    attack: Public[Label]
    spell: Public[bool]
    impacts: Public[tuple[Impact, ...]] = ()


class Fight(Encounter[Monster]):
    round: Public[Round] = Field(default_factory=Round)
    darkness: Secret[int] = Field(default=0, ge=0, le=DARKEST)
    deed: Public[Deed | None] = None


class CrossfireCampaign(Campaign[Character, Monster]):
    encounter: Public[Fight | None] = None
    aside: Secret[tuple[Fight, ...]] = ()
    floor: Secret[tuple[Item, ...]] = ()
    """It outlasts the encounter, since loot is shared out after the fight."""
    house_rules: Secret[HouseRules] = Field(default_factory=HouseRules)

    @property
    def running(self) -> Fight:
        fight = super().running
        assert isinstance(fight, Fight)
        return fight

    @property
    def in_play(self) -> dict[int, Anyone]:
        """Those who can be attacked, by id: the party first, then the table as it was seated."""
        party: dict[int, Anyone] = {each.id: each for each in self.party if not each.out}
        return party | {each.id: each.block for each in self.combatants if each.standing}

    @property
    def acting_id(self) -> int | None:
        slot = self.encounter.round.current if self.encounter else None
        return slot.id if slot else None

    def enemies_of(self, fighter_id: int) -> list[int]:
        """Those in play on the other side."""
        party = {each.id for each in self.party}
        return [each for each in self.in_play if (each in party) != (fighter_id in party)]

    def paces(self) -> list[tuple[int, int]]:
        return [
            (fighter_id, 0 if body.suffers(Ailment.PARALYSED) else body.pace)
            for fighter_id, body in self.in_play.items()
        ]

    def with_round(self, new: Round) -> Self:
        return self.but(encounter=self.running.but(round=new))

    def counters(self) -> dict[str, str]:
        return {"darkness": str(self.encounter.darkness)} if self.encounter else {}

    def tidied(self) -> Self:
        if not self.encounter:
            return self
        old = self.encounter.round
        if old.fixed:
            present = {each.id for each in self.party} | {each.id for each in self.combatants}
            able = {
                key
                for key, body in self.in_play.items()
                if not (body.conditions and body.suffers(Ailment.PARALYSED))
            }
            new = old.among(present, able)
        else:
            new = dealt(self.paces())
        return self if new is old or new == old else self.with_round(new)
