"""Plain checks and contests, which cost no action and can be made at any time."""

from fractions import Fraction

from tracker.core.errors import RuleError
from tracker.core.receipt import Tone
from tracker.games.sentius.campaign import SentiusCampaign
from tracker.games.sentius.checks import Check, skill_check
from tracker.games.sentius.commands.deed import Deed, Outcome
from tracker.games.sentius.scene import Scene


class SkillCheck(Deed, frozen=True):
    skill: str

    @property
    def name(self) -> str:
        return self.skill

    def check(self, campaign: SentiusCampaign) -> Check:
        return skill_check(campaign, self.actor, self.skill, self.terms)

    def resolve(self, scene: Scene) -> Outcome:
        return Outcome.of(scene.make(self.check(scene.campaign)))


class Contest(SkillCheck, frozen=True):
    against: str
    """The defender's skill. The defender wins a tie."""
    aims_at = "defender"

    def chances(self, campaign: SentiusCampaign) -> dict[str, Fraction]:
        if not self.targets:
            return {}
        return {"to win": self.check(campaign).chance_to_beat(self._defense(campaign))}

    def resolve(self, scene: Scene) -> Outcome:
        if self.target == self.actor:
            raise RuleError("A contest takes two. Choose another defender.")
        checks = self.check(scene.campaign), self._defense(scene.campaign)
        ours, theirs = map(scene.make, checks)
        scene.tell(self.target, f"answers with {theirs}")
        if ours.total <= theirs.total:
            return Outcome("Contest lost", Tone.FEAR, ours)
        self.prevail(scene)
        return Outcome("Contest won", Tone.HOPE, ours)

    def prevail(self, scene: Scene) -> None:
        """What winning does, beyond what the GM narrates."""

    def _defense(self, campaign: SentiusCampaign) -> Check:
        return skill_check(campaign, self.target, self.against)
