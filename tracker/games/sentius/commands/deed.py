"""What every command of this game shares."""

from abc import abstractmethod
from fractions import Fraction
from typing import ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from tracker.core.command import Applied
from tracker.core.errors import RuleError
from tracker.core.fighters import Fighter, fighters
from tracker.core.overruling import Ruled
from tracker.core.receipt import Kind, Receipt, Tone
from tracker.core.words import counted, listed, shortened
from tracker.dice.rolling import Dice, NeedsDice
from tracker.games.sentius.body import Body, Side
from tracker.games.sentius.campaign import Moment, SentiusCampaign, is_foe
from tracker.games.sentius.checks import NO_TERMS, Check, Result, Terms
from tracker.games.sentius.person import Person
from tracker.games.sentius.scene import Scene
from tracker.games.sentius.training import Degree


class Play(Ruled[SentiusCampaign], frozen=True):
    @abstractmethod
    def play(self, scene: Scene) -> Receipt: ...

    def carry_out(self, campaign: SentiusCampaign, dice: Dice) -> Applied[SentiusCampaign]:
        scene = Scene(campaign, dice, self.overruled)
        try:
            receipt = self.play(scene)
        except NeedsDice as needed:
            needed.so_far = tuple(scene.remarks)
            raise
        if len(dice.drawn) < len(self.faces):
            used = counted(len(dice.drawn), "die", "dice")
            raise RuleError(f"That takes {used}, not {len(self.faces)}. Leave out the rest.")
        return Applied(scene.campaign, receipt.but(remarks=scene.remarks))


class Outcome(Struct, frozen=True):
    headline: str
    tone: Tone = Tone.PLAIN
    result: Result | None = None

    @staticmethod
    def of(result: Result) -> "Outcome":
        return Outcome(result.degree.value, result.degree.tone, result)


class _Aimed(Play, kw_only=True, frozen=True):
    targets: tuple[int, ...] = ()
    terms: Terms = NO_TERMS


class Deed(_Aimed, frozen=True):
    """Something that one fighter does or undergoes, and that the players get to see."""

    actor: int
    aims_at: ClassVar[str] = ""
    """What its target is called, if it needs one."""

    @property
    def name(self) -> str:
        return type(self).__name__

    @property
    def target(self) -> int:
        if not self.targets:
            raise RuleError(f"Choose the {self.aims_at} first.")
        return self.targets[0]

    def aimed_at(self, campaign: SentiusCampaign, target: int) -> Self:
        return replace(self, targets=(target,))

    def candidates(self, campaign: SentiusCampaign) -> list[int]:
        """Whom it is likely to be aimed at. The GM may still choose anyone."""
        side = campaign.body_of(self.actor).side
        return [who.id for who in fighters(campaign) if not who.hidden and self.suits(who, side)]

    def suits(self, who: Fighter[Body], side: Side) -> bool:
        """As the target of someone on `side`."""
        return isinstance(who.body, Person) and is_foe(who, side)

    def check(self, campaign: SentiusCampaign) -> Check | None:
        """The actor's own roll, if there is one."""
        return None

    def chances(self, campaign: SentiusCampaign) -> dict[str, Fraction]:
        if not (check := self.check(campaign)):
            return {}
        odds = check.odds()
        return {
            "to succeed": odds[Degree.SUCCESS] + odds[Degree.CRITICAL_SUCCESS],
            "critically": odds[Degree.CRITICAL_SUCCESS],
            "to fail critically": odds[Degree.CRITICAL_FAILURE],
        }

    @abstractmethod
    def resolve(self, scene: Scene) -> Outcome: ...

    def whom(self, campaign: SentiusCampaign) -> str:
        return listed(campaign.who(each).label for each in self.targets if each != self.actor)

    def subject(self, campaign: SentiusCampaign) -> str:
        whom = self.whom(campaign)
        return f"{campaign.who(self.actor).label}, {self.name}" + (f" → {whom}" if whom else "")

    def play(self, scene: Scene) -> Receipt:
        subject = self.subject(scene.campaign)
        outcome = self.resolve(scene)
        result = outcome.result
        # Even putting out the last spotlight would tell of someone hidden.
        hidden = {each.id for each in scene.campaign.combatants if each.hidden}
        if hidden.isdisjoint((self.actor, *self.targets)):
            moment = Moment(
                actor=self.actor,
                targets=self.targets,
                deed=shortened(self.name),
                outcome=outcome.headline,
                tone=outcome.tone,
                faces=result.faces if result else (),
                total=result.total if result else None,
            )
            scene.campaign = scene.campaign.but(spotlight=moment)
        reasons = ", ".join(result.check.reasons[1:]) if result else ""
        return Receipt(
            title=outcome.headline,
            subject=subject,
            detail=f"{result or ''}" + (f" ({reasons})" if reasons else ""),
            kind=Kind.ROLL if result else Kind.STORY,
            tone=outcome.tone,
        )
