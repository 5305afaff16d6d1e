"""Morale, leadership and fear."""

from tracker.engine.visibility import known_as
from tracker.errors import RuleError
from tracker.games.sentius.commands.base import ActionResult, SentiusAction, SentiusCommand
from tracker.games.sentius.commands.skills import Contest
from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.model.creature import ConditionName, Side
from tracker.games.sentius.model.encounter import TurnAction
from tracker.games.sentius.model.training import DISCIPLINE, INTIMIDATION, LEADERSHIP, Degree
from tracker.games.sentius.rules.checks import Check, CheckResult, Terms, skill_check
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.model.last_action import LastAction, targeting
from tracker.model.participant import Participant
from tracker.model.receipt import Receipt, ReceiptKind, Tone
from tracker.words import listed


def wavering(campaign: SentiusCampaign) -> list[Participant[Being]]:
    """Those who check morale."""
    sides = (Side.ENEMY, Side.ALLY) if campaign.house_rules.ally_morale else (Side.ENEMY,)
    unfound = campaign.unfound_ids
    return [
        who
        for who in campaign.able_participants
        if who.creature.side in sides
        and who.id not in unfound
        and not (who.creature.fearless or who.creature.condition(ConditionName.FLEEING))
    ]


def morale_is_due(campaign: SentiusCampaign) -> bool:
    late = campaign.round + 1 >= campaign.house_rules.morale_round
    return late and not campaign.running.morale_checked and bool(wavering(campaign))


def _morale(broke: bool) -> tuple[str, Tone]:
    return ("Morale breaks", Tone.FEAR) if broke else ("Morale holds", Tone.PLAIN)


class CheckMorale(SentiusCommand, frozen=True):
    def play(self, resolution: SentiusResolution) -> Receipt:
        if not (tested := wavering(resolution.campaign)):
            raise RuleError("Nobody here checks morale: players and the fearless never do.")
        rolling = [who for who in tested if not who.creature.condition(ConditionName.EMBOLDENED)]
        dice = (
            resolution.die(who.id, resolution.rules.grit(who.creature), "morale die")
            for who in rolling
        )
        faces = dict(zip((who.id for who in rolling), resolution.roll(*dice), strict=True))
        broken = []
        for who in tested:
            being = who.creature.without_conditions(
                ConditionName.BOLSTERED, ConditionName.EMBOLDENED
            )
            face = faces.get(who.id)
            if face is not None and face <= self._fails_up_to(resolution, who.creature):
                being = being.with_condition(ConditionName.FLEEING)
                broken.append(who)
            verdict = "flees" if being.condition(ConditionName.FLEEING) else "holds"
            resolution.tell(who.id, f"{verdict} on a {face}" if face else "holds without a roll")
            resolution.put(who.id, being)
        resolution.fight = resolution.fight.but(morale_checked=True)
        in_sight = {who.id for who in tested if known_as(resolution.campaign, who.id)}
        if in_sight:
            fleeing = [who.id for who in broken if who.id in in_sight]
            title, tone = _morale(broke=bool(fleeing))
            resolution.announce(LastAction(outcome=title, tone=tone, targets=targeting(*fleeing)))
        title, tone = _morale(broke=bool(broken))
        subject = listed(who.label for who in broken)
        return Receipt(title=title, subject=subject, kind=ReceiptKind.ROLL, tone=tone)

    @staticmethod
    def _fails_up_to(resolution: SentiusResolution, being: Being) -> int:
        frightened = bool(being.condition(ConditionName.FRIGHTENED))
        bolstered = bool(being.condition(ConditionName.BOLSTERED))
        return resolution.rules.morale_fail_max + frightened - bolstered


class Bolster(SentiusAction, frozen=True):
    def check(self, campaign: SentiusCampaign) -> Check:
        return skill_check(campaign, self.actor, LEADERSHIP, self.terms)

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        resolution.spend(self.actor, TurnAction.BOLSTER)
        result = resolution.roll_check(self.check(resolution.campaign))
        side = resolution.being(self.actor).side
        for who in resolution.campaign.able_participants if result.degree.successes else ():
            if who.combatant and who.id != self.actor and who.creature.side.stands_with(side):
                critical = result.degree is Degree.CRITICAL_SUCCESS
                sure = critical or who.creature.condition(ConditionName.EMBOLDENED)
                gained = ConditionName.EMBOLDENED if sure else ConditionName.BOLSTERED
                rallied = who.creature.without_conditions(
                    ConditionName.FLEEING, ConditionName.BOLSTERED
                )
                resolution.put(who.id, rallied.with_condition(gained))
        return ActionResult.of(result)


class Fear(SentiusAction, frozen=True):
    def check(self, campaign: SentiusCampaign) -> Check:
        return skill_check(campaign, self.actor, DISCIPLINE, self.terms)

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        _require_not_fearless(resolution, self.actor)
        result = resolution.roll_check(self.check(resolution.campaign))
        face_fear(resolution, result, self.terms)
        return ActionResult(
            "Steady" if result.degree.successes else "Frightened", result.degree.tone, result
        )


class Intimidate(Contest, frozen=True):
    skill: str = INTIMIDATION
    against: str = DISCIPLINE
    aims_at = "one to be cowed"

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        _require_not_fearless(resolution, self.target)
        resolution.spend(self.actor, TurnAction.INTIMIDATE)
        return super().resolve(resolution)

    def prevail(self, resolution: SentiusResolution) -> None:
        target = resolution.being(self.target)
        resolution.put(
            self.target,
            target.with_condition(ConditionName.FRIGHTENED, difficulty=None, timed=False),
        )


def face_fear(
    resolution: SentiusResolution, result: CheckResult, terms: Terms, lingering: bool = False
) -> None:
    """A `lingering` fear is the one that they already have, so a power's limit on it stands."""
    who = result.check.roller
    being = resolution.being(who).without_conditions(ConditionName.FRIGHTENED)
    if not result.degree.successes:
        held = resolution.being(who).condition(ConditionName.FRIGHTENED)
        turns = held.count if held and held.timed and lingering else None
        being = resolution.being(who).with_condition(
            ConditionName.FRIGHTENED, turns, difficulty=terms.difficulty, timed=bool(turns)
        )
    if result.degree is Degree.CRITICAL_FAILURE and being.side is not Side.PLAYER:
        being = being.with_condition(ConditionName.FLEEING)
    resolution.put(who, being)


def _require_not_fearless(resolution: SentiusResolution, who: int) -> None:
    if resolution.able(who).creature.fearless:
        resolution.forbid(f"{resolution.label(who)} is fearless.")
