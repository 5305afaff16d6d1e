"""Morale, leadership and fear."""

from tracker.core.errors import RuleError
from tracker.core.fighters import Fighter
from tracker.core.receipt import Kind, Receipt, Tone
from tracker.core.words import listed
from tracker.games.sentius.body import Side, Status
from tracker.games.sentius.campaign import SentiusCampaign
from tracker.games.sentius.checks import Check, Result, Terms, skill_check
from tracker.games.sentius.commands.deed import Deed, Outcome, Play
from tracker.games.sentius.commands.skills import Contest
from tracker.games.sentius.encounter import Act
from tracker.games.sentius.person import Person
from tracker.games.sentius.scene import Scene
from tracker.games.sentius.training import DISCIPLINE, INTIMIDATION, LEADERSHIP, Degree


def wavering(campaign: SentiusCampaign) -> list[Fighter[Person]]:
    """Those who check morale."""
    sides = (Side.ENEMY, Side.ALLY) if campaign.house_rules.ally_morale else (Side.ENEMY,)
    return [
        who
        for who in campaign.people
        if who.body.side in sides and not (who.body.fearless or who.body.has(Status.FLEEING))
    ]


def morale_is_due(campaign: SentiusCampaign) -> bool:
    late = campaign.round + 1 >= campaign.house_rules.morale_round
    return late and not campaign.running.morale_checked and bool(wavering(campaign))


class CheckMorale(Play, frozen=True):
    def play(self, scene: Scene) -> Receipt:
        if not (tested := wavering(scene.campaign)):
            raise RuleError("Nobody here checks morale: players and the fearless never do.")
        rolling = [who for who in tested if not who.body.has(Status.EMBOLDENED)]
        dice = (scene.die(who.id, scene.rules.grit(who.body), "morale die") for who in rolling)
        faces = dict(zip((who.id for who in rolling), scene.roll(dice), strict=True))
        broken = []
        for who in tested:
            person, face = who.body.free_of(Status.BOLSTERED, Status.EMBOLDENED), faces.get(who.id)
            if face is not None and face <= self._fails_up_to(scene, who.body):
                person = person.under(Status.FLEEING)
                broken.append(who.label)
            verdict = "flees" if person.has(Status.FLEEING) else "holds"
            scene.tell(who.id, f"{verdict} on a {face}" if face else "holds without a roll")
            scene.put(who.id, person)
        scene.fight = scene.fight.but(morale_checked=True)
        title, tone = ("Morale breaks", Tone.FEAR) if broken else ("Morale holds", Tone.PLAIN)
        return Receipt(title=title, subject=listed(broken), kind=Kind.ROLL, tone=tone)

    @staticmethod
    def _fails_up_to(scene: Scene, person: Person) -> int:
        swing = bool(person.has(Status.FRIGHTENED)) - bool(person.has(Status.BOLSTERED))
        return scene.rules.morale_fail_max + swing


class Bolster(Deed, frozen=True):
    def check(self, campaign: SentiusCampaign) -> Check:
        return skill_check(campaign, self.actor, LEADERSHIP, self.terms)

    def resolve(self, scene: Scene) -> Outcome:
        scene.spend(self.actor, Act.BOLSTER)
        result, side = scene.make(self.check(scene.campaign)), scene.person(self.actor).side
        for who in scene.campaign.people if result.degree.successes else ():
            if who.copy and who.id != self.actor and who.body.side.stands_with(side):
                sure = result.degree is Degree.CRITICAL_SUCCESS or who.body.has(Status.EMBOLDENED)
                rallied = who.body.free_of(Status.FLEEING, Status.BOLSTERED)
                scene.put(who.id, rallied.under(Status.EMBOLDENED if sure else Status.BOLSTERED))
        return Outcome.of(result)


class Fear(Deed, frozen=True):
    def check(self, campaign: SentiusCampaign) -> Check:
        return skill_check(campaign, self.actor, DISCIPLINE, self.terms)

    def resolve(self, scene: Scene) -> Outcome:
        _require_a_nerve(scene, self.actor)
        result = scene.make(self.check(scene.campaign))
        face_fear(scene, result, self.terms)
        return Outcome(
            "Steady" if result.degree.successes else "Frightened", result.degree.tone, result
        )


class Intimidate(Contest, frozen=True):
    skill: str = INTIMIDATION
    against: str = DISCIPLINE
    aims_at = "one to be cowed"

    def resolve(self, scene: Scene) -> Outcome:
        _require_a_nerve(scene, self.target)
        scene.spend(self.actor, Act.INTIMIDATE)
        return super().resolve(scene)

    def prevail(self, scene: Scene) -> None:
        scene.put(self.target, scene.person(self.target).under(Status.FRIGHTENED))


def face_fear(scene: Scene, result: Result, terms: Terms) -> None:
    who = result.check.roller
    person = scene.person(who).free_of(Status.FRIGHTENED)
    if not result.degree.successes:
        person = scene.person(who).under(Status.FRIGHTENED, difficulty=terms.difficulty)
    if result.degree is Degree.CRITICAL_FAILURE and person.side is not Side.PLAYER:
        person = person.under(Status.FLEEING)
    scene.put(who, person)


def _require_a_nerve(scene: Scene, who: int) -> None:
    if scene.able(who).body.fearless:
        scene.bar(f"{scene.label(who)} is fearless.")
