"""Holds the command that the GM is putting together, until it is applied."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from msgspec.structs import asdict, replace
from PySide6.QtCore import QObject, Signal

from tracker.commands.counters import SetCounter
from tracker.dice.rolling import Die
from tracker.engine.command import AnyCommand, Applied
from tracker.engine.overriding import OverridableCommand, RuleViolation
from tracker.errors import RuleError
from tracker.model.campaign import CampaignT
from ui.context.game_context import GameContext
from ui.play.dice_entry import DiceEntry
from ui.play.draft_prompts import DraftPrompts
from ui.play.dropped_roll import DroppedRoll


class ActionDraft(QObject, Generic[CampaignT]):
    """A game extends it with the gestures that make and amend its commands."""

    changed = Signal()
    started = Signal()
    """The GM has started a draft, so the dice tray should be shown."""

    def __init__(self, context: GameContext[CampaignT]) -> None:
        super().__init__(context.store)
        self.context = context
        self.command: AnyCommand | None = None
        self.dice = DiceEntry(context.store, lambda: self.command if self.ready else None)
        self.dropped = DroppedRoll(context.footer)
        self._prompts = DraftPrompts(context, self.dice, lambda: self.command)
        self.dice.changed.connect(self.changed)
        context.store.changed.connect(self.follow_campaign)

    @property
    def now(self) -> CampaignT:
        return self.context.store.now

    @property
    def ready(self) -> bool:
        """Whether its dice can be asked for. It may still lack a target."""
        return self.command is not None

    @property
    def announced(self) -> AnyCommand | None:
        """What the TV may show of it, with the dice known so far.

        Nothing while the rules refuse it, or one left in the tray would hide all later news.
        """
        return None if isinstance(self.dice.preview, RuleError) else self.dice.command

    @property
    def may_overrule(self) -> bool:
        return isinstance(self.dice.preview, RuleViolation)

    def follow_campaign(self) -> None:
        self.amend(self.command)

    def amend(self, command: AnyCommand | None) -> None:
        """Replaces the command, keeping the dice entered so far if it asks for the same ones."""
        earlier, thrown, preview = self.command, list(self.dice.thrown), self.dice.preview
        self.command = command
        self.dice.replay(new_roller=_only_the_actor_differs(earlier, command))
        kept = self.dice.thrown
        stands = len(kept) == len(thrown) or (kept and isinstance(self.dice.preview, Applied))
        if earlier and isinstance(preview, Applied) and not stands:
            roll = preview.receipt.subject or preview.receipt.title
            restore = partial(self._bring_back, earlier, thrown)
            self.dropped.keep(roll, (face for _, face in thrown), restore)

    def _bring_back(self, command: AnyCommand, thrown: list[tuple[Die, int]]) -> None:
        self.drop()
        self.hold(command)
        self.dice.thrown = thrown
        self.dice.replay()
        if not self.dice.thrown:
            self.context.store.refuse("That roll no longer fits the fight as it stands.")

    def hold(self, command: AnyCommand | None) -> None:
        self.started.emit()
        self.amend(command)

    def drop(self) -> None:
        self.amend(None)

    def run(self, command: AnyCommand) -> bool:
        """Applies it and returns True, or drafts it if it needs dice or overruling."""
        try:
            settled = isinstance(self.context.store.timeline.preview(command), Applied)
        except RuleViolation:
            settled = False
        except RuleError as refusal:
            self.context.store.refuse(str(refusal))
            return False
        if not settled:
            self.defer(command)
        return settled and self.context.store.try_apply(command)

    def defer(self, command: AnyCommand) -> None:
        """Drafts a command that `run` could not apply at once."""
        self.hold(command)

    def apply(self) -> None:
        """Rolls any automatic dice, or else applies the outcome that is being previewed."""
        dice, store = self.dice, self.context.store
        dice.settle()
        if dice.awaited and dice.awaited[0].automatic:
            dice.roll_automatic()
        elif isinstance(dice.preview, Applied) and (command := dice.command):
            self.applying(command)
            self.command = None
            dice.thrown.clear()
            store.try_apply(command)
            self.dropped.remind()
        elif dice.awaited:
            store.refuse(dice.prompt)
        elif dice.preview:
            store.refuse(str(dice.preview))

    def applying(self, command: AnyCommand) -> None:
        """Called just before a draft is applied, for games that remember the last action."""

    def overrule(self) -> None:
        if self.may_overrule and isinstance(self.command, OverridableCommand):
            self.context.footer.say("")  # which may still hold the objection
            self.amend(replace(self.command, overruled=True))

    def ask_number(self, question: str, current: int, answered: Callable[[int], object]) -> None:
        """`12` is that number, and `-5` or `+3` counts from `current`."""
        from tracker.quickline.reader import Amount, Reader, explore

        def answer(text: str) -> None:
            if readings := explore(text, Reader.amount).readings:
                amount: Amount = readings[0].result
                answered(amount.applied_to(current))
            else:
                self.context.store.refuse(
                    "Type a number to set it, or one like -5 or +3 to move it."
                )

        self._prompts.ask(question, answer)

    def ask_amount(self, question: str, current: int, command: Callable[[int], AnyCommand]) -> None:
        self.ask_number(question, current, lambda number: self.run(command(number)))

    def ask_counter(self, question: str, owner_id: int, key: str) -> None:
        counter = self.now.creature(owner_id).counters()[key]
        self.ask_amount(question, counter.value, partial(SetCounter, owner_id, key))


def _only_the_actor_differs(before: AnyCommand | None, after: AnyCommand | None) -> bool:
    if before is None or after is None or type(before) is not type(after):
        return False
    differing = {key for key, value in asdict(before).items() if getattr(after, key) != value}
    return differing in ({"actor"}, {"actor_id"})
