"""The command being drafted in Sentius: an action, or the next step of the fight."""

from typing import Any

from msgspec.structs import replace

from tracker.engine.command import AnyCommand
from tracker.errors import RuleError
from tracker.games.sentius.commands.attack import Attack
from tracker.games.sentius.commands.base import SentiusAction
from tracker.games.sentius.commands.recovery import Rest
from tracker.games.sentius.commands.rounds import next_step
from tracker.games.sentius.model.campaign import SentiusCampaign, is_enemy
from ui.context.game_context import GameContext
from ui.play.action_draft import ActionDraft
from ui.play.cycling import next_of


class SentiusDraft(ActionDraft[SentiusCampaign]):
    def __init__(self, context: GameContext[SentiusCampaign]) -> None:
        super().__init__(context)
        self._taken_up_at: object = None
        self._last_attacks: dict[int, Attack] = {}

    @property
    def ready(self) -> bool:
        return self.command is not None and not self.wanted

    @property
    def action(self) -> SentiusAction | None:
        return self.command if isinstance(self.command, SentiusAction) else None

    @property
    def wanted(self) -> str:
        """The kind of target that the drafted action still needs, or an empty string."""
        return self.action.aims_at if self.action and not self.action.targets else ""

    @property
    def acting(self) -> int | None:
        slot = self.now.encounter.acting if self.now.encounter else None
        return slot.id if slot else None

    def run(self, command: AnyCommand) -> bool:
        if isinstance(command, SentiusAction) and command.aims_at and not command.targets:
            self.hold(command)
            return False
        return super().run(command)

    def hold(self, command: AnyCommand | None) -> None:
        self._taken_up_at = self._moment
        super().hold(command)

    def amend(self, command: AnyCommand | None) -> None:
        super().amend(None if self._is_stale(command) else command)

    def change(self, **changes: Any) -> None:
        if self.command:
            self.hold(replace(self.command, **changes))

    def change_terms(self, **changes: Any) -> None:
        if self.action:
            self.change(terms=replace(self.action.terms, **changes))

    def advance(self) -> None:
        """Drafts the next step, or applies it if it is drafted, so no die is rolled twice."""
        step = next_step(self.now)
        if self.command == step:
            self.apply()
            return
        self.drop()
        self.run(step)
        self.dice.roll_automatic()

    def attack(self, actor: int, weapon: str = "") -> None:
        """Drafts an attack, reusing their last weapon, target and distance where possible."""
        arms = [each.name for each in self.now.being(actor).creature.arms]
        last = self._last_attacks.get(actor, Attack(actor, arms[0]))
        attack = Attack(
            actor, weapon or (last.weapon if last.weapon in arms else arms[0]), last.distance
        )
        enemies = attack.candidates(self.now)
        likely = [each for each in last.targets[:1] if each in enemies] or enemies
        if len(likely) == 1 and not attack.wielded(self.now).area:
            attack = attack.aimed_at(self.now, likely[0])
        self.hold(attack)

    def next_attack(self) -> None:
        """Switches the drafted attack to the next weapon, or drafts one for whoever acts."""
        if isinstance(held := self.command, Attack):
            arms = [each.name for each in self.now.being_of(held.actor).arms]
            attack = replace(held, weapon=next_of(arms, held.weapon) or held.weapon)
            blast = attack.wielded(self.now).area
            self.hold(attack if blast else replace(attack, targets=held.targets[:1]))
        elif self.acting:
            self.attack(self.acting)

    def choose(self, target: int) -> None:
        """Aims the draft. With no draft, a click on an enemy is an attack by whoever acts."""
        actor = self.acting if self.command is None else None
        if actor and is_enemy(self.now.who(target), self.now.creature(actor).side):
            self.attack(actor)
        if self.action and self.action.aims_at:
            self.hold(self.action.aimed_at(self.now, target))

    def next_target(self, gathering: bool = False) -> None:
        """Replaces the last target with the next one, or with `gathering` adds it."""
        if self.command is None and self.acting:
            self.attack(self.acting)
            if not self.wanted:
                return
        if not (action := self.action) or not action.aims_at:
            return
        kept = action.targets if gathering else action.targets[:-1]
        if others := [each for each in action.candidates(self.now) if each not in kept]:
            later = [each for each in others if action.targets and each > action.targets[-1]]
            self.change(targets=(*kept, min(later or others)))
        else:
            self.context.footer.refuse("Nobody else is a likely target. Click a name instead.")

    def ask_rest(self) -> None:
        self.ask_number("How many days of rest?", 0, lambda days: self.run(Rest(days)))

    def applying(self, command: AnyCommand) -> None:
        if isinstance(command, Attack):
            self._last_attacks[command.actor] = command

    def _is_stale(self, command: AnyCommand | None) -> bool:
        """Whether the turn has moved on since it was drafted, or someone in it has left."""
        if not isinstance(command, SentiusAction):
            return self._taken_up_at != self._moment
        try:
            command.subject(self.now)
            command.chances(self.now)
            command.check(self.now)
        except RuleError:
            return True
        return False

    @property
    def _moment(self) -> object:
        fight = self.now.encounter
        return fight and (fight.id, fight.round, fight.morale_checked, self.acting)
