"""The sides' d6, popcorn order, and what a turn allows."""

from dataclasses import dataclass

from tracker.core.encounter import Fate
from tracker.core.errors import RuleError
from tracker.core.numbering import seated
from tracker.core.value import without
from tracker.core.words import listed
from tracker.dice.rolling import Dice, Die
from tracker.games.ogre_dust.attributes import MOST, Harm
from tracker.games.ogre_dust.campaign import OgreCampaign, Who
from tracker.games.ogre_dust.commands import Move, Moved, Ruled, in_the_fight
from tracker.games.ogre_dust.fight import Deed, Exit, Order, Phase, Side, Way
from tracker.games.ogre_dust.hooks import Trigger
from tracker.games.ogre_dust.scene import Scene

_MOST_TIES = 20


@dataclass(frozen=True)
class Initiative(Move):
    party_modifier: int = 0
    foes_modifier: int = 0

    def bonus(self, campaign: OgreCampaign, side: Side) -> int:
        engaging = campaign.house_rules.engaging_bonus * (campaign.running.engaging is side)
        return engaging + (self.party_modifier if side is Side.PARTY else self.foes_modifier)

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        if campaign.running.order:
            raise RuleError("The fight has already begun. Pick who acts next.")
        rules = campaign.house_rules
        pair = Die(6, "party's d6"), Die(6, "foes' d6", automatic=rules.roll_for_foes)
        engaging = campaign.running.engaging
        # With nobody engaging, there is no side for a tie to go to.
        for _ in range(1 if engaging and not rules.reroll_ties else _MOST_TIES):
            faces = zip(dice.roll(*pair), Side, strict=True)
            party, foes = (face + self.bonus(campaign, side) for face, side in faces)
            if party != foes:
                winner = Side.PARTY if party > foes else Side.FOES
                break
        else:
            winner = engaging or Side.PARTY
        headline = "The party goes first" if winner is Side.PARTY else "The foes go first"
        scene, order = Scene(campaign, dice), Order(opener=winner)
        scene.change(order=order, order_seen=order)
        scene.show(Deed(headline=headline, totals=(party, foes)))
        return scene.done(headline, detail=f"{party} against {foes}")


@dataclass(frozen=True)
class OnTurn(Ruled):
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
            self.forbid(f"{who.label} has used their {'free ' * free}action. Pick who is next.")
        else:
            scene.change(order=order.but(**slot))
        return not scene.body(who.id).dead

    def cut_short(self, scene: Scene) -> Moved:
        return scene.done("Falls before acting", scene.campaign.who(self.actor_id).label)


@dataclass(frozen=True)
class Pick(OnTurn):
    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        scene = Scene(campaign, dice)
        self.take_turn(scene)
        return scene.done("Turn", campaign.who(self.actor_id).label, _order(scene.campaign).caption)


@dataclass(frozen=True)
class Pass(OnTurn):
    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        _order(campaign)
        scene = Scene(campaign, dice)
        self.spend(scene)
        return scene.done("Pass", campaign.who(self.actor_id).label)


@dataclass(frozen=True)
class EndPhase(Ruled):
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


@dataclass(frozen=True)
class Leave(Ruled):
    fighter_id: int
    way: Way | None
    """None brings them back."""

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        scene, fight, who = Scene(campaign, dice), campaign.running, campaign.who(self.fighter_id)
        phase = fight.order.phase if fight.order else Phase.LEAVING
        if self.way and (phase is Phase.FIRST or (phase is Phase.SECOND and campaign.waiting())):
            self.forbid("Leaving comes once the second phase is over.")
        if who.copy:
            yielding = self.way in (Way.SURRENDERED, Way.DISARMED)
            fate = self.way and (Fate.SURRENDERED if yielding else Fate.RETREATED)
            copy = who.copy.but(fate=fate, hidden=who.hidden or self.way is Way.HIDING)
            scene.campaign = campaign.but(encounter=seated(fight, copy))
        else:
            gone = [Exit(id=who.id, way=self.way)] if self.way else []
            scene.change(exits=(*without(fight.exits, who.id), *gone))
        if not self.way:
            _find_room(scene, who)
        headline = self.way.capitalize() if self.way else "Back in the fight"
        scene.show(Deed(actor_id=who.id, headline=headline))
        return scene.done(headline, who.label)


def _find_room(scene: Scene, who: Who) -> None:
    """Someone may have taken their square while they were away."""
    campaign = scene.campaign
    others = (each for each in campaign.standing() if each.id != who.id)
    taken = set(filter(None, map(campaign.square, others)))
    if (board := campaign.board) and (square := campaign.square(who)) and square in taken:
        scene.change(board=board.placing(who.id, board.free_square(square, taken)))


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
