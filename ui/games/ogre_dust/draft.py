"""Tracks who is selected and what they are aiming, and turns clicks and keys into commands."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from tracker.engine.command import AnyCommand
from tracker.games.ogre_dust.commands import Move
from tracker.games.ogre_dust.commands.attacking import Strike
from tracker.games.ogre_dust.commands.contest import Contest
from tracker.games.ogre_dust.commands.moving import PlaceToken, Walk
from tracker.games.ogre_dust.commands.powers import UseHook
from tracker.games.ogre_dust.model.attack import Attack
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.hooks import Hook
from tracker.games.ogre_dust.model.roster import OgreParticipant
from tracker.games.ogre_dust.rules.suggestions import best_attack
from tracker.model.grid import Square
from tracker.model.participant import participants_of
from tracker.model.value import find
from ui.context.game_context import GameContext
from ui.play.action_draft import ActionDraft
from ui.play.cycling import next_of


class Aim(Struct, frozen=True):
    """An action that lacks only its target."""

    actor_id: int
    what: str
    at: Callable[[int], Move]
    assumed: bool = False
    """It was taken from a click on an enemy, so a click on a friend is not meant for it."""


class OgreDraft(ActionDraft[OgreCampaign]):
    def __init__(self, context: GameContext[OgreCampaign]) -> None:
        super().__init__(context)
        self.aim: Aim | None = None
        self._selected: int | None = None
        self._acting: int | None = None
        context.store.done.connect(self.let_go)
        self._follow_the_turn()

    @property
    def selected(self) -> OgreParticipant | None:
        return find(participants_of(self.now), self._selected or self._acting)

    @property
    def target_id(self) -> int | None:
        command = self.command
        if isinstance(command, UseHook):
            return command.other_id
        if isinstance(command, Contest) and not isinstance(command.against, int):
            return command.against[0]
        return command.target_id if isinstance(command, Strike) else None

    @property
    def destination(self) -> Square | None:
        command = self.command
        if isinstance(command, PlaceToken):
            return command.on
        return command.to if isinstance(command, Walk) else None

    @property
    def square(self) -> Square | None:
        """Where the drafted move or shot would end."""
        battle_map = self.now.map
        return self.destination or (battle_map.square_of(self.target_id) if battle_map else None)

    def follow_campaign(self) -> None:
        self._follow_the_turn()
        super().follow_campaign()

    def _follow_the_turn(self) -> None:
        acting = self.now.order.acting if self.now.order else None
        if acting != self._acting:
            self._acting, self._selected, self.aim = acting, None, None

    def let_go(self) -> None:
        """The selection falls back to whoever is acting."""
        self.aim = self._selected = None

    def take_up(self, command: AnyCommand) -> None:
        """Drafts a command in place of whatever was being aimed."""
        self.aim = None
        self.hold(command)

    def drop(self) -> None:
        self.let_go()
        super().drop()

    def run(self, command: AnyCommand) -> bool:
        if (done := super().run(command)) and self.command:
            self.drop()
        return done

    def defer(self, command: AnyCommand) -> None:
        if self.command:
            self.drop()
        self.take_up(command)

    def take_aim(self, aim: Aim, keep_target: bool = False) -> None:
        target_id = self.target_id if keep_target and self._selected == aim.actor_id else None
        self.aim, self._selected = aim, aim.actor_id
        self.hold(aim.at(target_id) if target_id else None)

    def attack(self, who: OgreParticipant, attack: Attack) -> None:
        self.take_aim(Aim(who.id, attack.name, partial(Strike, who.id, attack.name)), True)

    def use(self, who: OgreParticipant, hook: Hook) -> None:
        if hook.needs_other:
            self.take_aim(Aim(who.id, hook.name, partial(UseHook, who.id, hook.name)))
        else:
            self.take_up(UseHook(who.id, hook.name))

    def click(self, participant_id: int) -> None:
        """Takes them as the target if one is wanted, and otherwise selects them."""
        if not self.aim or self.aim.assumed:
            self.aim = self._obvious_attack(self.now.who(participant_id))
            self._selected = self.aim.actor_id if self.aim else self._selected
        if self.aim:
            self.hold(self.aim.at(participant_id))
        else:
            self.select(participant_id)

    def select(self, participant_id: int) -> None:
        self.aim, self._selected = None, participant_id
        self.hold(None)

    def going(self, participant_id: int, square: Square, freely: bool = False) -> Move:
        walking = (
            self.now.order and not freely and not self.now.absence(self.now.who(participant_id))
        )
        return (Walk if walking else PlaceToken)(participant_id, square)

    def lead_to(self, square: Square, freely: bool) -> None:
        """Drafts a move to the map's cursor, unless something other than a move is drafted."""
        busy = self.aim or (self.command and not self.destination)
        if (who := self.selected) and not busy:
            taken = square in self.now.occupants()
            self.hold(None if taken else self.going(who.id, square, freely))

    def next_participant(self, step: int) -> None:
        standing = [each.id for each in self.now.standing()]
        if chosen := next_of(standing, self._selected or self._acting, step):
            self.select(chosen)

    def next_target(self) -> None:
        """Aims at the next target, first drafting an attack if none is being aimed."""
        if not self.aim:
            self.next_action()
        targets = _likely_targets(self.now, self.selected) if self.selected else []
        if self.aim and (target_id := next_of(targets, self.target_id)):
            self.hold(self.aim.at(target_id))

    def next_action(self) -> None:
        """Cycles through the selected participant's attacks and powers."""
        if not (who := self.selected):
            return
        actions = {each.name: partial(self.attack, who, each) for each in who.creature.attacks}
        actions |= {h.name: partial(self.use, who, h) for h in who.creature.hooks if h.is_used}
        held = self.aim.what if self.aim else None
        if isinstance(command := self.command, UseHook):
            held = command.hook_name
        if name := next_of(list(actions), held):
            actions[name]()

    def _obvious_attack(self, target: OgreParticipant) -> Aim | None:
        """A click on an enemy of someone selected who may act means their best attack."""
        now, who = self.now, self.selected
        if not (who and who.creature.attacks and self._may_act(who)):
            return None
        if not find(now.enemies(who), target.id):
            return None
        close = not now.map or find(now.adjacent(who), target.id)
        attacks = [each for each in who.creature.attacks if each.ranged or close]
        name = best_attack(now, who, attacks or list(who.creature.attacks), target).name
        return Aim(who.id, name, partial(Strike, who.id, name), assumed=True)

    def _may_act(self, who: OgreParticipant) -> bool:
        """They are acting and have their action, or they could be picked to go next."""
        if not (order := self.now.order) or self.now.absence(who):
            return False
        if who.id == order.acting:
            return not order.action_used
        return who.id not in order.acted or not self.now.waiting()


def _likely_targets(campaign: OgreCampaign, who: OgreParticipant) -> list[int]:
    """Enemies before friends, those under fog after the rest, and the nearest first."""

    def rank(other: OgreParticipant) -> tuple[bool, bool, int]:
        apart = campaign.distance_between(who.id, other.id) or 0
        return campaign.side(other) is campaign.side(who), campaign.under_fog(other), apart

    return [each.id for each in sorted(campaign.standing(), key=rank) if each.id != who.id]
