"""What every command of this game shares."""

from abc import abstractmethod
from fractions import Fraction
from typing import ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied
from tracker.engine.overriding import OverridableCommand
from tracker.engine.visibility import known_as
from tracker.errors import RuleError
from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.campaign import SentiusCampaign, is_enemy
from tracker.games.sentius.model.creature import SentiusCreature, Side
from tracker.games.sentius.model.training import Degree
from tracker.games.sentius.rules.checks import NO_TERMS, Check, CheckResult, Terms
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.model.last_action import LastAction, targeting
from tracker.model.participant import Participant, participants_of
from tracker.model.receipt import Receipt, ReceiptKind, Tone
from tracker.words import counted, listed, shortened


class SentiusCommand(OverridableCommand[SentiusCampaign], frozen=True):
    @abstractmethod
    def play(self, resolution: SentiusResolution) -> Receipt: ...

    def carry_out(self, campaign: SentiusCampaign, dice: Dice) -> Applied[SentiusCampaign]:
        resolution = SentiusResolution(campaign, dice, self.overruled)
        receipt = self.play(resolution)
        if len(dice.drawn) < len(self.faces):
            used = counted(len(dice.drawn), "die", "dice")
            raise RuleError(f"That takes {used}, not {len(self.faces)}. Leave out the rest.")
        return Applied(resolution.concluded(), receipt.but(remarks=resolution.remarks))


class ActionResult(Struct, frozen=True):
    headline: str
    tone: Tone = Tone.PLAIN
    result: CheckResult | None = None
    in_public: "ActionResult | None" = None
    """The result with hidden targets left out, if that can differ."""

    @staticmethod
    def of(result: CheckResult) -> "ActionResult":
        return ActionResult(result.degree.value, result.degree.tone, result)


class _Aimed(SentiusCommand, kw_only=True, frozen=True):
    targets: tuple[int, ...] = ()
    terms: Terms = NO_TERMS


class SentiusAction(_Aimed, frozen=True):
    """Something that one participant does or suffers, which is announced to the players."""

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

    @property
    def lacks_a_target(self) -> bool:
        return bool(self.aims_at) and not self.targets

    def affected(self, campaign: SentiusCampaign) -> tuple[int, ...]:
        """Its targets, and anyone else whom it catches."""
        return self.targets

    def announced_targets(self, campaign: SentiusCampaign) -> list[int]:
        """Unseen bystanders are left out, or a blast that caught only them would go unannounced."""
        named = {each for each in self.targets if not campaign.parked(each)}
        return [e for e in self.affected(campaign) if e in named or known_as(campaign, e)]

    def aimed_at(self, campaign: SentiusCampaign, target: int) -> Self:
        return replace(self, targets=(target,))

    def candidates(self, campaign: SentiusCampaign) -> list[int]:
        """The likely targets. The GM may still choose anyone."""
        side = campaign.creature(self.actor).side
        return [
            who.id for who in participants_of(campaign) if not who.unseen and self.suits(who, side)
        ]

    def suits(self, who: Participant[SentiusCreature], side: Side) -> bool:
        """Whether `who` is a likely target for someone on `side`."""
        return isinstance(who.creature, Being) and is_enemy(who, side)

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
    def resolve(self, resolution: SentiusResolution) -> ActionResult: ...

    def whom(self, campaign: SentiusCampaign) -> str:
        return listed(
            campaign.who(each).label for each in self.affected(campaign) if each != self.actor
        )

    def subject(self, campaign: SentiusCampaign) -> str:
        whom = self.whom(campaign)
        return f"{campaign.who(self.actor).label}, {self.name}" + (f" → {whom}" if whom else "")

    def play(self, resolution: SentiusResolution) -> Receipt:
        subject, targets = (
            self.subject(resolution.campaign),
            self.announced_targets(resolution.campaign),
        )
        several = len(self.affected(resolution.campaign)) > 1  # no one of them speaks for all
        outcome = self.resolve(resolution)
        result = outcome.result
        shown = outcome.in_public or outcome
        action = LastAction(
            actor_id=self.actor,
            name=shortened(self.name),
            targets=targeting(*targets),
            outcome=shown.headline,
            tone=shown.tone,
            faces=result.faces if result else (),
            sides=(result.check.sides, result.check.grit) if result else (),
            total=result.total if result else None,
        )
        resolution.announce(action)
        reasons = ", ".join(result.check.reasons[1:]) if result else ""
        receipt = Receipt(
            title=outcome.headline,
            subject=subject,
            detail=f"{result or ''}" + (f" ({reasons})" if reasons else ""),
            kind=ReceiptKind.ROLL if result else ReceiptKind.STORY,
            tone=outcome.tone,
        )
        return receipt if several else resolution.leading(receipt)
