"""Plain checks and contests, which cost no action and can be made at any time."""

from fractions import Fraction

from tracker.errors import RuleError
from tracker.games.sentius.commands.base import ActionResult, SentiusAction
from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.rules.checks import Check, skill_check
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.model.receipt import Tone


class SkillCheck(SentiusAction, frozen=True):
    skill: str

    @property
    def name(self) -> str:
        return self.skill

    def check(self, campaign: SentiusCampaign) -> Check:
        return skill_check(campaign, self.actor, self.skill, self.terms)

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        return ActionResult.of(resolution.roll_check(self.check(resolution.campaign)))


class Contest(SkillCheck, frozen=True):
    against: str
    """The defender's skill. The defender wins a tie."""
    aims_at = "defender"

    def chances(self, campaign: SentiusCampaign) -> dict[str, Fraction]:
        if not self.targets:
            return {}
        return {"to win": self.check(campaign).chance_to_beat(self._defense(campaign))}

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        if self.target == self.actor:
            raise RuleError("A contest takes two. Choose another defender.")
        checks = self.check(resolution.campaign), self._defense(resolution.campaign)
        ours, theirs = map(resolution.roll_check, checks)
        resolution.tell(self.target, f"answers with {theirs}")
        if ours.total <= theirs.total:
            return ActionResult("Contest lost", Tone.FEAR, ours)
        self.prevail(resolution)
        return ActionResult("Contest won", Tone.HOPE, ours)

    def prevail(self, resolution: SentiusResolution) -> None:
        """What winning does, beyond what the GM narrates."""

    def _defense(self, campaign: SentiusCampaign) -> Check:
        return skill_check(campaign, self.target, self.against)
