"""Popcorn order, and what a turn allows."""

from tracker.core.errors import RuleError
from tracker.core.overruling import Ruled
from tracker.core.words import listed
from tracker.dice.rolling import Dice
from tracker.games.ogre_dust.attributes import MOST, Harm
from tracker.games.ogre_dust.campaign import OgreCampaign
from tracker.games.ogre_dust.commands import Moved, in_the_fight
from tracker.games.ogre_dust.fight import Order, Phase
from tracker.games.ogre_dust.hooks import Trigger
from tracker.games.ogre_dust.muster import Who
from tracker.games.ogre_dust.scene import Scene


class OnTurn(Ruled[OgreCampaign], frozen=True):
    """Whoever may be picked next is picked by simply acting."""

    actor_id: int

    def take_turn(self, scene: Scene, **used: bool) -> None:
        campaign, who = scene.campaign, in_the_fight(scene.campaign, self.actor_id)
        order = _order(campaign)
        if (
            order.opener
            and campaign.side(who) is not order.opener
            and campaign.standing(order.opener)
        ):
            self.forbid(f"The {order.opener} won the d6, so pick one of them first.")
        waiting = campaign.waiting()
        if order.phase is Phase.LEAVING or not waiting:
            order = _next_phase(scene, order)
        elif who.id in order.acted:
            others = listed((each.label for each in waiting), "or", most=3)
            self.forbid(f"{who.label} has acted in this phase. Pick {others}.")
        ticks = who.id not in order.ticked or campaign.house_rules.tick_each_time
        order = Order(
            round=order.round,
            phase=order.phase,
            acting=who.id,
            acted=tuple(dict.fromkeys((*order.acted, who.id))),
            ticked=tuple(dict.fromkeys((*order.ticked, who.id))),
            **used,
        )
        seen = campaign.running.order_seen if who.hidden else order
        scene.change(order=order, order_seen=seen, offers=())
        if ticks:
            _tick(scene, who)

    def spend(self, scene: Scene, free: bool = False) -> bool:
        """Uses the action or the free action. False if their statuses killed them first.

        It may open a new round, in which terrain has worn off, so reach is judged afterwards.
        """
        who = in_the_fight(scene.campaign, self.actor_id)
        if not (order := scene.campaign.order):
            return True
        used = order.free_used if free else order.action_used
        slot = {"free_used" if free else "action_used": True}
        if order.acting != who.id or (used and not free and not scene.campaign.waiting()):
            self.take_turn(scene, **slot)
        elif used:
            action = "free action" if free else "action"
            self.forbid(f"{who.label} has used their {action}. Pick who is next.")
        else:
            scene.change(order=order.but(**slot))
        return not scene.body(who.id).dead

    def cut_short(self, scene: Scene) -> Moved:
        return scene.done("Falls before acting", scene.campaign.who(self.actor_id).label)


class Pick(OnTurn, frozen=True):
    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        scene = Scene(campaign, dice)
        self.take_turn(scene)
        return scene.done("Turn", campaign.who(self.actor_id).label, _order(scene.campaign).caption)


class Pass(OnTurn, frozen=True):
    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        _order(campaign)
        scene = Scene(campaign, dice)
        self.spend(scene)
        return scene.done("Pass", campaign.who(self.actor_id).label)


class EndPhase(Ruled[OgreCampaign], frozen=True):
    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        scene, order = Scene(campaign, dice), _order(campaign)
        if order.phase is not Phase.LEAVING and (waiting := campaign.waiting()):
            self.forbid(
                f"{listed((each.label for each in waiting), most=3)} must still act or pass."
            )
        order = (
            _round_over(scene, order) if order.phase is Phase.SECOND else _next_phase(scene, order)
        )
        scene.change(order=order, order_seen=order, offers=())
        return scene.done(order.caption)


def _order(campaign: OgreCampaign) -> Order:
    if order := campaign.running.order:
        return order
    raise RuleError("The fight has not begun. Roll the sides' d6 first.")


def _round_over(scene: Scene, order: Order) -> Order:
    scene.change(board=scene.campaign.running.board.a_round_later())
    return Order(round=order.round, phase=Phase.LEAVING)


def _next_phase(scene: Scene, order: Order) -> Order:
    """The next in which anyone acts."""
    scene.change(declined=())
    if order.phase is Phase.FIRST:
        return Order(round=order.round, phase=Phase.SECOND, ticked=order.ticked)
    if order.phase is Phase.SECOND:
        _round_over(scene, order)
    return Order(round=order.round + 1)


def _tick(scene: Scene, who: Who) -> None:
    for held in who.body.statuses:
        if scene.body(who.id).dead:
            break
        rule, grade = scene.campaign.lore.status(held.name), who.body.grade(held.name)
        harm = Harm(amount=min(MOST, rule.points * grade), attribute=rule.attribute)
        if harm.amount:
            scene.remarks.append(f"{held} {'heals' if rule.heals else 'deals'} {harm}.")
        if rule.reminder:
            scene.remarks.append(f"{held}: {rule.reminder}")
        if rule.heals:
            scene.put(who.id, scene.body(who.id).healed(harm.attribute, harm.amount))
        else:
            scene.wound(who.id, [harm])
        scene.put(who.id, scene.body(who.id).graded(held.name, grade - rule.drop))
    scene.happens(Trigger.TURN_STARTS, who.id)
    scene.settle()
