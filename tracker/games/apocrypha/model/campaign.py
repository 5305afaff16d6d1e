"""An Apocrypha campaign: the shared state, with the Fear pool and the last roll."""

from collections.abc import Iterator
from typing import Self

from pydantic import Field

from tracker.errors import RuleError
from tracker.games.apocrypha.model.attempt import RollMade
from tracker.games.apocrypha.model.character import Character
from tracker.games.apocrypha.model.stat_block import Adversary
from tracker.model.campaign import Campaign
from tracker.model.counter import Counter
from tracker.model.encounter import Combatant
from tracker.model.secrecy import Public, Secret
from tracker.model.sharing import Sharing
from tracker.model.value import Id, Label, Value, find
from tracker.words import shortened

MAX_FEAR = 12
NUDGE_AT = 6

ApocryphaCombatant = Combatant[Adversary]


class HouseRules(Value):
    critical_stress: int = Field(default=2, ge=0, le=12, title="Stress from a critical success")


class ApocryphaSharing(Sharing):
    fear: Public[bool] = Field(default=True, title="Show the Fear pool")
    difficulties: Public[bool] = Field(default=True, title="Show difficulties")
    stressed_keywords: Public[bool] = Field(
        default=True, title="Reveal a keyword when it takes stress"
    )
    twists: Public[bool] = Field(default=False, title="Announce complications in your own words")


class ApocryphaCampaign(Campaign[Character, Adversary]):
    fear: Public[int] = Field(default=0, ge=0, le=MAX_FEAR)
    house_rules: Secret[HouseRules] = Field(default_factory=HouseRules)
    sharing: Public[ApocryphaSharing] = Field(default_factory=ApocryphaSharing)
    last_roll: Public[RollMade | None] = None
    rollers: Secret[tuple[Id, ...]] = ()
    """Who has rolled, the most recent last."""
    fallen: Secret[tuple[Adversary, ...]] = ()
    """Stat blocks as they died, for the adventure folder. New combatants still start unhurt."""
    bookmark: Secret[Label] = ""
    """Identifies the last read of an adventure folder that changed the campaign."""

    def tracked(self) -> Iterator[Counter]:
        yield Counter("fear", "Fear", self.fear, MAX_FEAR)

    def with_counter(self, counter: Counter, value: int) -> Self:
        if counter.owner_id is None:
            return self.but(fear=value)
        if not (combatant := find(self.combatants, counter.owner_id)):
            return super().with_counter(counter, value)
        block = combatant.block.with_counter(counter.key, value)
        fate = None if block.stress < combatant.block.stress else combatant.fate
        return self.with_stress(combatant.but(fate=fate), block)

    def normalized(self) -> Self:
        """Removes from `fallen` any adversary that is also a survivor."""
        dead = tuple(each for each in self.fallen if not find(self.survivors, each.id))
        return self if len(dead) == len(self.fallen) else self.but(fallen=dead)

    @property
    def rolls_made(self) -> int:
        return self.last_roll.serial if self.last_roll else 0

    @property
    def longest_without_a_roll(self) -> Character | None:
        """Nobody until there has been a roll, or in a party of one."""
        if len(self.party) < 2 or not self.rollers:
            return None
        turn = {roller: place for place, roller in enumerate(self.rollers)}
        return min(self.party, key=lambda each: turn.get(each.id, -1))

    def standing_combatant(self, combatant_id: int, verb: str) -> ApocryphaCombatant:
        """The combatant. If it is out of the fight, the error says that it cannot `verb`."""
        combatant = self.running.combatant(combatant_id)
        if combatant.standing:
            return combatant
        remedy = "Lower its stress" if combatant.block.defeated else "Clear its fate"
        raise RuleError(
            f"{self.running.label(combatant)} is out of the fight ({combatant.status}) "
            f"and cannot {verb}. "
            f"{remedy} to bring it back."
        )

    def cause(self, what: str, narration: str = "") -> str:
        """The cause to record on a deep mark made now."""
        name = self.encounter.setting.name if self.encounter else ""
        story = f": {shortened(narration, 1000)}" if narration.strip() else ""
        return what + (f", in {name}" if name else "") + story

    def with_stress(self, combatant: ApocryphaCombatant, block: Adversary) -> Self:
        """Stores the new stress, and reveals any keyword that the players saw take some."""
        if self.sharing.stressed_keywords and not combatant.unseen:
            pairs = zip(block.keywords, combatant.block.keywords, strict=True)
            block = block.revealing({now.name for now, was in pairs if now.stress > was.stress})
        return self.with_combatant(combatant.but(block=block))

    def paying(self, cost: int, purpose: str) -> Self:
        if cost > self.fear:
            raise RuleError(f"{purpose}: {cost} Fear needed, {self.fear} held.")
        return self.but(fear=self.fear - cost)
