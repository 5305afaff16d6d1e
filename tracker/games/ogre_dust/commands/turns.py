"""Popcorn turn order, where whoever acts picks who is next, and what a turn allows."""

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied
from tracker.engine.overriding import OverridableCommand
from tracker.errors import RuleError
from tracker.games.ogre_dust.commands import Moved, in_the_fight
from tracker.games.ogre_dust.model.attack import Dose
from tracker.games.ogre_dust.model.attributes import MOST, Harm
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.encounter import Phase, TurnOrder
from tracker.games.ogre_dust.model.hooks import Trigger
from tracker.games.ogre_dust.model.roster import OgreParticipant
from tracker.games.ogre_dust.rules.hazards import start_turn_on_hazards
from tracker.games.ogre_dust.rules.resolution import OgreResolution
from tracker.games.ogre_dust.rules.statuses import is_seen_to_be_stopped, stopped_by
from tracker.words import listed


class OnTurn(OverridableCommand[OgreCampaign], frozen=True):
    """A command that uses a turn. Acting starts the actor's turn, if they may go next."""

    actor_id: int

    def take_turn(self, resolution: OgreResolution, **used: bool) -> None:
        campaign, who = resolution.campaign, in_the_fight(resolution.campaign, self.actor_id)
        order = _order(campaign)
        if (
            order.opener
            and campaign.side(who) is not order.opener
            and campaign.standing(order.opener)
        ):
            self.forbid(f"The {order.opener} won the d6, so pick one of them first.")
        waiting = campaign.waiting()
        if order.phase is Phase.LEAVING or (who.id in order.acted and not waiting):
            order = _next_phase(resolution, order)
        elif who.id in order.acted:
            others = listed((each.label for each in waiting), "or", most=3)
            self.forbid(f"{who.label} has acted in this phase. Pick {others}.")
        ticks = who.id not in order.ticked or campaign.house_rules.tick_each_time
        order = TurnOrder(
            round=order.round,
            phase=order.phase,
            acting=who.id,
            acted=tuple(dict.fromkeys((*order.acted, who.id))),
            ticked=tuple(dict.fromkeys((*order.ticked, who.id))),
            **used,
        )
        seen = campaign.running.order_seen if who.unseen else order
        resolution.change(order=order, order_seen=seen, offers=())
        if ticks:
            start_turn_on_hazards(resolution, who.id)
            _tick(resolution, resolution.campaign.who(who.id))
        if status := stopped_by(resolution.campaign, resolution.campaign.who(who.id)):
            resolution.tell(who.id, f"cannot act: {status}")

    def spend(self, resolution: OgreResolution, free: bool = False) -> bool:
        """Uses the action or the free action. False if their statuses killed them first.

        It may start a new round, in which terrain wears off, so check reach afterwards.
        """
        self.use_up(resolution, free)
        if alive := not resolution.creature(self.actor_id).dead:
            self.require_able(resolution.campaign)
        return alive

    def require_able(self, campaign: OgreCampaign) -> None:
        who = campaign.who(self.actor_id)
        if status := stopped_by(campaign, who):
            self.forbid(f"{who.label} has {status}, and can only pass.")

    def use_up(self, resolution: OgreResolution, free: bool = False) -> None:
        who = in_the_fight(resolution.campaign, self.actor_id)
        if not (order := resolution.campaign.order):
            return
        used = order.free_used if free else order.action_used
        slot = {"free_used" if free else "action_used": True}
        if order.acting != who.id or (used and not free and not resolution.campaign.waiting()):
            self.take_turn(resolution, **slot)
        elif used:
            action = "free action" if free else "action"
            self.forbid(f"{who.label} has used their {action}. Pick who is next.")
        else:
            resolution.change(order=order.but(**slot))

    def cut_short(self, resolution: OgreResolution) -> Moved:
        return resolution.done("Falls before acting", resolution.campaign.who(self.actor_id).label)


class Pick(OnTurn, frozen=True):
    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        resolution = OgreResolution(campaign, dice)
        self.take_turn(resolution)
        stopped = is_seen_to_be_stopped(campaign.definitions, campaign.who(self.actor_id).creature)
        if stopped and not resolution.creature(self.actor_id).dead:
            resolution.show(self.actor_id, "cannot act")
        label, caption = campaign.who(self.actor_id).label, _order(resolution.campaign).caption
        done = resolution.done("Turn", label, caption)
        return Applied(done.campaign, resolution.headed(done.receipt, f"{label}'s turn"))


class Pass(OnTurn, frozen=True):
    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        _order(campaign)
        resolution = OgreResolution(campaign, dice)
        self.use_up(resolution)
        return resolution.done("Pass", campaign.who(self.actor_id).label)


class EndPhase(OverridableCommand[OgreCampaign], frozen=True):
    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        resolution, order = OgreResolution(campaign, dice), _order(campaign)
        if order.phase is not Phase.LEAVING and (waiting := campaign.waiting()):
            self.forbid(
                f"{listed((each.label for each in waiting), most=3)} must still act or pass."
            )
        order = (
            _round_over(resolution, order)
            if order.phase is Phase.SECOND
            else _next_phase(resolution, order)
        )
        resolution.change(order=order, order_seen=order, offers=())
        return resolution.done(order.caption)


def _order(campaign: OgreCampaign) -> TurnOrder:
    if order := campaign.running.order:
        return order
    raise RuleError("The fight has not begun. Roll the sides' d6 first.")


def _round_over(resolution: OgreResolution, order: TurnOrder) -> TurnOrder:
    resolution.change(map=resolution.campaign.running.map.a_round_later())
    return TurnOrder(round=order.round, phase=Phase.LEAVING)


def _next_phase(resolution: OgreResolution, order: TurnOrder) -> TurnOrder:
    """The next phase in which anyone acts."""
    resolution.change(declined=())
    if order.phase is Phase.FIRST:
        return TurnOrder(round=order.round, phase=Phase.SECOND, ticked=order.ticked)
    if order.phase is Phase.SECOND:
        _round_over(resolution, order)
    return TurnOrder(round=order.round + 1)


def _tick(resolution: OgreResolution, who: OgreParticipant) -> None:
    worn_off = []
    for held in who.creature.conditions:
        if resolution.creature(who.id).dead:
            break
        definitions = resolution.campaign.definitions
        rule = definitions.status(held.name)
        if held.count is None and rule not in definitions.statuses:
            continue  # one that the GM made up lasts until it is lifted
        grade = who.creature.grade(held.name)
        harm = Harm(amount=min(MOST, rule.points * grade), attribute=rule.attribute)
        if harm.amount:
            resolution.remarks.append(f"{held} {'heals' if rule.heals else 'deals'} {harm}.")
        if harm.amount and not rule.heals:
            resolution.lead_with(who.id, f"suffers {held.name}")
        if rule.reminder:
            resolution.remarks.append(f"{held}: {rule.reminder}")
        if rule.heals:
            resolution.put(who.id, resolution.creature(who.id).healed(harm.attribute, harm.amount))
        else:
            resolution.wound(who.id, [harm])
        resolution.put(who.id, resolution.creature(who.id).graded(held.name, grade - rule.drop))
        if rule.drop:
            worn_off.append(Dose(name=held.name, grade=min(grade, rule.drop, MOST)))
    if worn_off:
        resolution.change(order=_order(resolution.campaign).but(worn_off=worn_off))
    resolution.happens(Trigger.TURN_STARTS, who.id)
    resolution.settle()
