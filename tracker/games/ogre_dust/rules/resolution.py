"""The working state of an Ogre Dust command. Wounds trigger hooks, which may wound in turn."""

from collections import deque
from collections.abc import Iterable

from tracker import limits
from tracker.dice.rolling import Dice
from tracker.engine.command import Applied
from tracker.engine.map_places import IN_PLAY, with_map_changed
from tracker.engine.resolution import Resolution
from tracker.games.ogre_dust.model.attributes import Attribute, Harm
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.creature import OgreCreature
from tracker.games.ogre_dust.model.encounter import Offer, OgreEncounter, Use
from tracker.games.ogre_dust.model.hooks import (
    Damage,
    Effect,
    GiveStatus,
    Healing,
    Hook,
    Kill,
    Reminder,
    Reshaping,
    Summon,
    Trial,
    Trigger,
    Whom,
)
from tracker.games.ogre_dust.model.roster import OgreParticipant
from tracker.games.ogre_dust.rules.dice_pools import Match, attribute_pool, pool
from tracker.games.ogre_dust.rules.offers import hindrance
from tracker.games.ogre_dust.rules.statuses import is_seen_to_be_stopped
from tracker.games.ogre_dust.rules.summoning import summoned
from tracker.model.grid import around
from tracker.model.last_action import LastAction
from tracker.model.receipt import Receipt, ReceiptKind, Tone
from tracker.model.value import FieldOf, find
from tracker.words import listed, shortened


class OgreResolution(Resolution[OgreCampaign, OgreCreature]):
    def __init__(self, campaign: OgreCampaign, dice: Dice) -> None:
        super().__init__(campaign, dice)
        self._events: deque[tuple[Trigger, int, int | None]] = deque()
        self._fired: set[tuple[int, str]] = set()

    def change(self, **changes: FieldOf[OgreEncounter]) -> None:
        self.campaign = self.campaign.with_fight(**changes)

    def announce(self, action: LastAction) -> None:
        if self.campaign.encounter:
            super().announce(action)

    def wound(
        self,
        target_id: int,
        harms: Iterable[Harm],
        source_id: int | None = None,
        blow: bool = False,
    ) -> None:
        """`blow` is true for an enemy's attack that is not Spirit-only."""
        before = after = self.creature(target_id)
        for harm in harms:
            frail = self.campaign.house_rules.frail_when_broken
            after = after.hurt(harm.attribute, harm.amount, frail)
        if after.lost == before.lost:
            return
        if blow:
            self.happens(Trigger.WOUNDED, target_id, source_id)
        else:  # the TV has a blow's damage in its headline
            self._show_losses(target_id, before, after)
        self.happens(Trigger.TAKES_DAMAGE, target_id, source_id)
        if source_id not in (None, target_id):
            self.happens(Trigger.DEALS_DAMAGE, source_id, target_id)
        self._worsen(target_id, after, source_id)

    def dose(self, target_id: int, status: str, grade: int, source_id: int | None = None) -> None:
        """Adds to a status's grade. The dead gain none."""
        if (target := self.creature(target_id)).dead:
            return
        if not ((held := target.condition(status)) and held.secret):
            self.show(target_id, shortened(f"gets {status} {grade}", limits.NAME_LENGTH))
        self.set_grade(target_id, status, target.grade(status) + grade, source_id)

    def set_grade(
        self, target_id: int, status: str, grade: int, source_id: int | None = None
    ) -> None:
        before, rule = self.creature(target_id), self.campaign.definitions.status(status)
        after = before.graded(status, grade)
        if rule.kills(grade) and not before.dead:
            self.remarks.append(f"{rule.name} {grade} kills.")
            after = after.at(Attribute.BONE, 0)
        elif rule.stops(grade) and not rule.stops(before.grade(status)):
            self.tell(target_id, f"cannot act: {rule.name} {grade}")
            if is_seen_to_be_stopped(self.campaign.definitions, after):
                self.show(target_id, "cannot act")
        self._worsen(target_id, after, source_id)

    def happens(self, trigger: Trigger, bearer_id: int | None, other_id: int | None = None) -> None:
        if bearer_id is not None:
            self._events.append((trigger, bearer_id, other_id))

    def settle(self) -> None:
        """Fires the hooks for every queued event, including events that those hooks cause."""
        while self._events:
            trigger, bearer_id, other_id = self._events.popleft()
            for hook in self.campaign.hooks(self.campaign.who(bearer_id), trigger):
                if not self._ready(bearer_id, hook):
                    continue
                if not hook.optional:
                    self.fire(bearer_id, hook, other_id)
                elif trigger is not Trigger.SEES_DYING:  # which is on offer while it holds
                    self.offer(Offer(bearer_id=bearer_id, other_id=other_id, hook=hook.name))
        self._fired.clear()  # the start of a turn and the action that follows count separately

    def offer(self, offer: Offer) -> None:
        if (fight := self.campaign.encounter) and offer not in fight.offers:
            self.change(offers=(*fight.offers, offer))
            bearer = self.campaign.who(offer.bearer_id)
            self.remarks.append(f"{bearer.label} is offered {offer.hook or 'a free attack'}.")

    def fire(self, bearer_id: int, hook: Hook, other_id: int | None) -> None:
        self._fired.add((bearer_id, hook.name))
        if hook.uses and (fight := self.campaign.encounter):
            self.change(uses=(*fight.uses, Use(bearer_id=bearer_id, hook=hook.name)))
        bearer = self.campaign.who(bearer_id)
        follows, score = True, ""
        if hook.trial:
            follows, score = self._test(bearer, hook.trial, other_id)
        self.remarks.append(
            f"{bearer.label}: {hook.name}{score}{'' if follows else ', no effect'}."
        )
        for effect in hook.effects if follows else ():
            self._bring_about(effect, bearer, hook, other_id)

    def done(
        self, title: str, subject: str = "", detail: str = "", tone: Tone = Tone.PLAIN
    ) -> Applied[OgreCampaign]:
        self.know(title, tone, detail, subject)
        self.settle()
        receipt = Receipt(
            title=title,
            subject=subject,
            detail=detail,
            kind=ReceiptKind.ROLL if self.dice.drawn else ReceiptKind.STORY,
            tone=tone,
            remarks=tuple(self.remarks),
        )
        return Applied(self.concluded(), receipt)

    def _show_losses(self, participant_id: int, before: OgreCreature, after: OgreCreature) -> None:
        counted = not self.campaign.who(participant_id).combatant
        lost = ((before.left(each) - after.left(each), each.label) for each in Attribute)
        if losses := listed(f"{n} {what}" if counted else what for n, what in lost if n > 0):
            self.show(participant_id, f"loses {losses}", tells_harm=True)

    def _worsen(self, participant_id: int, after: OgreCreature, source_id: int | None) -> None:
        before = self.campaign.who(participant_id)
        self.put(participant_id, after)
        if after.state and after.state != before.creature.state:
            self.remarks.append(f"{before.label}: {after.state.lower()}.")
            fall = (
                "is on their last legs"
                if after.dying and not before.creature.dying
                else "is broken"
            )
            self.show(participant_id, "dies" if after.dead else fall, tells_harm=True)
        if after.dead and not before.creature.dead:
            self.highlight(participant_id, "dies")
            self.happens(Trigger.DIES, participant_id, source_id)
        elif after.dying and not before.creature.dying:
            self.highlight(participant_id, "is dying")
            for watcher in self._in_sight(before, self.campaign.standing()):
                self.happens(Trigger.SEES_DYING, watcher.id, participant_id)

    def _ready(self, bearer_id: int, hook: Hook) -> bool:
        bearer = self.campaign.who(bearer_id)
        if (bearer_id, hook.name) in self._fired or hindrance(self.campaign, bearer, hook):
            return False
        if bearer.creature.fearless and hook.effects and all(map(_costs_own_spirit, hook.effects)):
            return False  # nobody should be asked for dice that cannot matter
        return hook.trigger is Trigger.DIES or not self.campaign.absence(bearer)

    def _test(
        self, bearer: OgreParticipant, trial: Trial, other_id: int | None
    ) -> tuple[bool, str]:
        """With no other participant, the bearer rolls both sides."""
        other = self.campaign.who(other_id or bearer.id)
        opposing = (
            attribute_pool(self.campaign, other, trial.against)
            if trial.against
            else pool(self.campaign, None, f"level dice of {other.label}", other.creature.level)
        )
        match = Match(attribute_pool(self.campaign, bearer, trial.attribute), opposing)
        ours, theirs = match.totals(self.roll)
        return (ours < theirs if trial.on_loss else ours > theirs), f", {ours} against {theirs}"

    def _bring_about(
        self, effect: Effect, bearer: OgreParticipant, hook: Hook, other_id: int | None
    ) -> None:
        if isinstance(effect, Reminder):
            self.remarks.append(effect.text)
            return
        if isinstance(effect, Summon):
            self.campaign, remark = summoned(self.campaign, bearer, hook, effect, other_id)
            self.remarks.append(remark)
            return
        for subject in self._subjects(effect.whom, bearer, other_id):
            match effect:
                case Reshaping():
                    self._reshape(subject, effect)
                case _ if subject.creature.dead:
                    pass
                case Damage(amount=amount, attribute=attribute):
                    self.wound(subject.id, [Harm(amount=amount, attribute=attribute)], bearer.id)
                case Healing(amount=amount, attribute=attribute):
                    self.put(subject.id, subject.creature.healed(attribute, amount))
                case GiveStatus(status=status, grade=grade):
                    self.dose(subject.id, status, grade, bearer.id)
                case Kill():
                    self._worsen(subject.id, subject.creature.at(Attribute.BONE, 0), bearer.id)

    def _subjects(
        self, whom: Whom, bearer: OgreParticipant, other_id: int | None
    ) -> list[OgreParticipant]:
        campaign = self.campaign
        match whom:
            case Whom.BEARER:
                return [campaign.who(bearer.id)]
            case Whom.OTHER:
                return [campaign.who(other_id)] if other_id else []
            case Whom.ADJACENT:
                if not campaign.map:
                    self.remarks.append("Without the map, apply it to those adjacent by hand.")
                return campaign.adjacent(bearer)
            case Whom.ENEMIES:
                return self._in_sight(bearer, campaign.enemies(bearer))
            case Whom.FRIENDS:
                return self._in_sight(bearer, campaign.standing(campaign.side(bearer)))

    def _in_sight(
        self, who: OgreParticipant, others: Iterable[OgreParticipant]
    ) -> list[OgreParticipant]:
        """A picture's walls stop nothing, so fog is all that parts one room from the next."""
        campaign, in_fog = self.campaign, self.campaign.under_fog(who)
        near = (each for each in others if in_fog or not campaign.under_fog(each))
        return [each for each in near if each.id != who.id and not campaign.obstruction(who, each)]

    def _reshape(self, subject: OgreParticipant, effect: Reshaping) -> None:
        if (battle_map := self.campaign.map) and (token := find(battle_map.tokens, subject.id)):
            squares = (each for own in token.squares for each in around(own, effect.radius))
            painted = battle_map.painted(squares, effect.terrain, effect.rounds)
            self.campaign = with_map_changed(self.campaign, IN_PLAY, painted)
        self.remarks.append(f"The ground at {subject.label} turns {effect.terrain}.")


def _costs_own_spirit(effect: Effect) -> bool:
    return (
        isinstance(effect, Damage)
        and effect.whom is Whom.BEARER
        and effect.attribute is Attribute.SPIRIT
    )
