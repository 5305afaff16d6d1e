"""What the GM has picked up and not yet applied: a deed, or the next step of the fight."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from tracker.errors import RuleError
from tracker.games.sentius.commands.attack import Attack
from tracker.games.sentius.commands.base import SentiusAction, SentiusCommand
from tracker.games.sentius.commands.recovery import Rest
from tracker.games.sentius.commands.rounds import next_step
from tracker.games.sentius.model.campaign import SentiusCampaign, is_foe
from ui.play.cycling import next_of
from ui.play.turn_table import TurnTable


class SentiusDraft:
    def __init__(self, table: TurnTable[SentiusCampaign]) -> None:
        self.table, self.context, self._dice_entry = table, table.context, table.dice_entry
        self.held: SentiusCommand | None = None
        self._taken_up_at: object = None
        self._last_attacks: dict[int, Attack] = {}

    @property
    def now(self) -> SentiusCampaign:
        return self.table.now

    @property
    def deed(self) -> SentiusAction | None:
        return self.held if isinstance(self.held, SentiusAction) else None

    @property
    def wanted(self) -> str:
        """Whom the deed in hand has yet to be aimed at."""
        return self.deed.aims_at if self.deed and not self.deed.targets else ""

    @property
    def acting(self) -> int | None:
        slot = self.now.encounter.acting if self.now.encounter else None
        return slot.id if slot else None

    def do(self, play: SentiusCommand) -> None:
        """At once if nothing is left to settle, and otherwise in the tray."""
        if isinstance(play, SentiusAction) and play.aims_at and not play.targets:
            self.hold(play)
        else:
            self.table.run_or(play, partial(self.hold, play))

    def hold(self, play: SentiusCommand) -> None:
        self.held, self._taken_up_at = play, self._moment
        self.table.hold(None if self.wanted else play)

    def amend(self, **changes: Any) -> None:
        if self.held:
            self.hold(replace(self.held, **changes))

    def amend_terms(self, **changes: Any) -> None:
        if self.deed:
            self.amend(terms=replace(self.deed.terms, **changes))

    def advance(self) -> None:
        """Pressed again, it applies what it picked up, so that no die is ever rolled twice."""
        step = next_step(self.now)
        if self.held == step:
            self._dice_entry.apply()
            return
        self.table.drop()
        self.do(step)
        self._dice_entry.roll_automatic()

    def attack(self, actor: int, weapon: str = "") -> None:
        """With their last weapon, target and distance, as far as those still serve."""
        arms = [each.name for each in self.now.person(actor).creature.arms]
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
        """By whoever is acting, or the one in hand with its owner's next weapon."""
        if isinstance(held := self.held, Attack):
            arms = [each.name for each in self.now.person_of(held.actor).arms]
            attack = replace(held, weapon=next_of(arms, held.weapon) or held.weapon)
            blast = attack.wielded(self.now).area
            self.hold(attack if blast else replace(attack, targets=held.targets[:1]))
        elif self.acting:
            self.attack(self.acting)

    def choose(self, target: int) -> None:
        """With nothing in hand, a click on an enemy is an attack by whoever is acting."""
        actor = self.acting if self.held is None else None
        if actor and is_foe(self.now.who(target), self.now.creature_of(actor).side):
            self.attack(actor)
        if self.deed and self.deed.aims_at:
            self.hold(self.deed.aimed_at(self.now, target))

    def next_target(self, gathering: bool = False) -> None:
        """In place of the latest, unless a blast is `gathering` them."""
        if self.held is None and self.acting:
            self.attack(self.acting)
            if not self.wanted:
                return
        if not (deed := self.deed) or not deed.aims_at:
            return
        kept = deed.targets if gathering else deed.targets[:-1]
        if others := [each for each in deed.candidates(self.now) if each not in kept]:
            later = [each for each in others if deed.targets and each > deed.targets[-1]]
            self.amend(targets=(*kept, min(later or others)))
        else:
            self.context.footer.refuse("Nobody else is a likely target. Click a name instead.")

    def ask_rest(self) -> None:
        self.table.ask_number("How many days of rest?", 0, lambda days: self.do(Rest(days)))

    def note_applied(self) -> None:
        if isinstance(self.held, Attack):
            self._last_attacks[self.held.actor] = self.held
        self.held = None

    def is_stale(self) -> bool:
        """Whether the fight has moved on without it, or someone in it has gone."""
        if self.deed is None:
            return self.held is not None and self._taken_up_at != self._moment
        try:
            self.deed.subject(self.now)
            self.deed.chances(self.now)
            self.deed.check(self.now)
        except RuleError:
            return True
        return False

    @property
    def _moment(self) -> object:
        fight = self.now.encounter
        return fight and (fight.id, fight.round, fight.morale_checked, self.acting)
