"""The command being drafted in Sentius: an action, or the next step of the fight."""

from typing import Any

from msgspec.structs import replace

from tracker.engine.command import AnyCommand
from tracker.errors import RuleError
from tracker.games.sentius.commands.attack import Attack
from tracker.games.sentius.commands.base import SentiusAction
from tracker.games.sentius.commands.casting import Cast, Channel, next_channel
from tracker.games.sentius.commands.resting import has_casters
from tracker.games.sentius.commands.rounds import next_step
from tracker.games.sentius.model.campaign import SentiusCampaign, is_enemy
from tracker.games.sentius.rules.ranges import Source, distance_between
from tracker.model.grid import Square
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
    def ranged(self) -> Attack | Cast | None:
        """The drafted action, if it has a distance that the GM can set."""
        match held := self.command:
            case Attack() if held.wielded(self.now).ranged:
                return held
            case Cast() if held.used(self.now).range:
                return held
        return None

    @property
    def wanted(self) -> str:
        """The kind of target that the drafted action still needs, or an empty string."""
        return self.action.aims_at if self.action and self.action.lacks_a_target else ""

    @property
    def targets(self) -> tuple[int, ...]:
        return self.action.affected(self.now) if self.action else ()

    @property
    def acting(self) -> int | None:
        slot = self.now.encounter.acting if self.now.encounter else None
        return slot.id if slot else None

    @property
    def can_channel(self) -> bool:
        drafted = isinstance(self.command, Cast | Channel)
        return drafted or bool(self.acting and self.now.being_of(self.acting).powers)

    def run(self, command: AnyCommand) -> bool:
        if isinstance(command, SentiusAction) and command.lacks_a_target:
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
        """Drafts an attack, reusing their last weapon and target where possible."""
        arms = [each.name for each in self.now.being(actor).creature.arms]
        last = self._last_attacks.get(actor, Attack(actor, arms[0]))
        attack = Attack(actor, weapon or (last.weapon if last.weapon in arms else arms[0]))
        enemies = attack.candidates(self.now)
        likely = [each for each in last.targets[:1] if each in enemies] or enemies
        if len(likely) == 1 and not attack.wielded(self.now).area:
            self._aim(attack, attack.aimed_at(self.now, likely[0]))
        else:
            self.hold(attack)

    def channel(self, actor: int, power: str, once: bool = False) -> None:
        """Channels at once, unless that casts the power, which needs a target and dice."""
        step = next_channel(self.now, actor, power, once)
        likely = step.candidates(self.now) if step.lacks_a_target else []
        if self.run(step.aimed_at(self.now, likely[0]) if len(likely) == 1 else step):
            self.drop()

    def next_power(self) -> None:
        """Goes on with the power being channeled, or else drafts their powers in turn."""
        held = self.command if isinstance(self.command, Cast | Channel) else None
        if not (actor := held.actor if held else self.acting):
            return
        caster = self.now.being_of(actor)
        if not held and (begun := caster.channeled_power):
            self.channel(actor, begun.name)
        elif name := next_of([each.name for each in caster.powers], held.power if held else None):
            self.hold(next_channel(self.now, actor, name))

    def next_attack(self) -> None:
        """Switches the drafted attack to the next weapon, or drafts one for whoever acts."""
        if isinstance(held := self.command, Attack):
            arms = [each.name for each in self.now.being_of(held.actor).arms]
            attack = replace(held, weapon=next_of(arms, held.weapon) or held.weapon)
            blast = attack.wielded(self.now).area
            self.hold(attack if blast else replace(attack, targets=held.targets[:1], square=None))
        elif self.acting:
            self.attack(self.acting)

    def choose(self, target: int) -> None:
        """Aims the draft. With none, a click on an enemy is an attack by whoever acts.

        One who is channeling goes on with that instead, since an attack would break it.
        """
        actor = self.acting if self.command is None else None
        if actor and (begun := self.now.being_of(actor).channeled_power):
            step = next_channel(self.now, actor, begun.name)
            if target in step.candidates(self.now):
                self.hold(step)
        elif actor and is_enemy(self.now.who(target), self.now.creature(actor).side):
            self.attack(actor)
        if self.action and self.action.aims_at:
            self._aim(self.action, self.action.aimed_at(self.now, target))

    def aim_at_square(self, square: Square) -> None:
        """Only a blast can be aimed at bare ground."""
        if isinstance(self.command, Attack) and self.command.wielded(self.now).area:
            self.change(square=square, targets=(), spared=(), distance=None)

    def next_target(self, gathering: bool = False) -> None:
        """Replaces the last target with the next one, or with `gathering` adds it."""
        if self.command is None and self.acting:
            if begun := self.now.being_of(self.acting).channeled_power:
                self.hold(next_channel(self.now, self.acting, begun.name))
            else:
                self.attack(self.acting)
            if not self.wanted:
                return
        if not (action := self.action) or not action.aims_at:
            return
        if isinstance(action, Attack) and not gathering:
            action = replace(action, square=None, spared=())
        kept = action.targets if gathering else action.targets[:-1]
        if others := [each for each in action.candidates(self.now) if each not in kept]:
            later = [each for each in others if action.targets and each > action.targets[-1]]
            self._aim(action, replace(action, targets=(*kept, min(later or others))))
        else:
            self.context.footer.refuse("Nobody else is a likely target. Click a name instead.")

    def ask_rest(self) -> None:
        from tracker.games.sentius.quickline.phrases import rest
        from tracker.quickline.reader import explore

        def answered(text: str) -> None:
            if readings := explore(text, rest).readings:
                self.run(readings[0].result)
            else:
                self.context.store.refuse('Type a number of days, or hours as in "8 hours".')

        night = ' Or "8 hours", to refill pools.' if has_casters(self.now) else ""
        self.context.footer.ask(f"How many days of rest?{night}", answered)

    def applying(self, command: AnyCommand) -> None:
        if isinstance(command, Attack):
            shot = command.range(self.now)
            known = command.wielded(self.now).ranged and shot.source is not Source.ASSUMED
            self._last_attacks[command.actor] = replace(
                command, distance=shot.units if known else None
            )

    def _aim(self, before: SentiusAction, after: SentiusAction) -> None:
        """A new target brings its own distance. If none is known, the attacker's last will do."""
        if isinstance(before, Attack | Cast) and isinstance(after, Attack | Cast) and after.targets:
            set_in_advance = before.lacks_a_target and before.distance is not None
            if before.targets[:1] != after.targets[:1] and not set_in_advance:
                after = replace(after, distance=self._likely_distance(after))
        self.hold(after)

    def _likely_distance(self, action: Attack | Cast) -> int | None:
        if distance_between(self.now, action.actor, action.target).source is not Source.ASSUMED:
            return None
        last = self._last_attacks.get(action.actor) if isinstance(action, Attack) else None
        return action.distance or (last.distance if last else None)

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
