"""The roll that the GM is putting together, and the questions that go with it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from tracker.engine.command import AnyCommand
from tracker.errors import RuleError
from tracker.games.custom.commands.by_hand import Adjust, WriteInjury
from tracker.games.custom.commands.rolling import MakeRoll
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.prompt import Prompt
from tracker.games.custom.model.ruleset.rolls import RollRule
from tracker.games.custom.model.ruleset.ruleset import of_side
from tracker.games.custom.rules.turn_order import standing_ids
from tracker.model.participant import counters_of, participants_of
from ui.context.game_context import GameContext
from ui.play.action_draft import ActionDraft
from ui.play.cycling import next_of

MOST_AT_HAND = 5


class CustomDraft(ActionDraft[CustomCampaign]):
    def __init__(self, context: GameContext[CustomCampaign]) -> None:
        super().__init__(context)
        self._last_rolls: dict[int, MakeRoll] = {}

    @property
    def roll(self) -> MakeRoll | None:
        return self.command if isinstance(self.command, MakeRoll) else None

    @property
    def choice(self) -> MakeRoll | None:
        """The drafted roll as it is among the `choices`."""
        return self.roll and _as_a_choice(self.roll)

    @property
    def rule(self) -> RollRule | None:
        return self.now.rules.rolls.get(self.roll.roll) if self.roll else None

    @property
    def ready(self) -> bool:
        roll, rule = self.roll, self.rule
        return super().ready and not (roll and rule and rule.target is True and not roll.target_id)

    @property
    def acting_id(self) -> int | None:
        return self.now.encounter.acting_id if self.now.encounter else None

    def follow_campaign(self) -> None:
        present = {None, *(each.id for each in participants_of(self.now))}
        if (roll := self.roll) and not (self.rule and {roll.who_id, roll.target_id} <= present):
            self.drop()
        else:
            super().follow_campaign()

    def applying(self, command: AnyCommand) -> None:
        if isinstance(command, MakeRoll) and command.target_id:
            self._last_rolls[command.who_id] = _as_a_choice(command)

    def defer(self, command: AnyCommand) -> None:
        self.dice.thrown.clear()
        super().defer(command)
        self.dice.roll_automatic()

    def aim(self, roll: MakeRoll) -> None:
        """Another attack by the same roller keeps its target."""
        was = self.roll
        if was and was.who_id == roll.who_id and self.now.rules.rolls[roll.roll].target:
            roll = replace(roll, target_id=roll.target_id or was.target_id)
        self.dice.thrown.clear()
        self.hold(roll)

    def take_up(self, prompt: Prompt) -> None:
        self.aim(MakeRoll(prompt.who_id or 0, prompt.subject, prompt.target_id))

    def choices(self, who_id: int) -> list[MakeRoll]:
        """Each roll that they can make, and each attack of a roll that takes one."""
        creature = self.now.creature(who_id)
        return [
            MakeRoll(who_id, roll.key, attack=attack)
            for roll in of_side(self.now.rules.rolls, creature.side)
            for attack in (dict.fromkeys(a.name for a in creature.attacks) if roll.attack else [""])
        ]

    def at_hand(self, who_id: int) -> list[MakeRoll]:
        """Those that take one click. The rest are in a menu."""
        rolls = self.now.rules.rolls
        return [each for each in self.choices(who_id) if rolls[each.roll].on_card][:MOST_AT_HAND]

    def click(self, who_id: int) -> None:
        """A target for the drafted roll, or for the acting one's usual roll; else a roller."""
        roll, rule, acting_id = self.roll, self.rule, self.acting_id
        if roll and rule and rule.target and roll.who_id != who_id:
            self.hold(replace(roll, target_id=who_id))
        elif not roll and acting_id and (usual := self._usual_against(acting_id, who_id)):
            self.aim(usual)
        elif choices := self.choices(who_id):
            self.aim(self._usual(who_id, choices))
        else:
            self.context.store.refuse(f"{self.now.label(who_id)} has no roll to make.")

    def next_attack(self) -> None:
        who_id = self.roll.who_id if self.roll else self.acting_id
        if who_id and (following := next_of(self.choices(who_id), self.choice)):
            self.aim(following)

    def next_target(self) -> None:
        if not self.roll:
            self.next_attack()
        if not ((roll := self.roll) and self.rule and self.rule.target):
            return
        if foes := [each for each in standing_ids(self.now) if self._opposed(each, roll.who_id)]:
            self.hold(replace(roll, target_id=next_of(foes, roll.target_id)))

    def answer(self, key: str, answer: int | str) -> None:
        if roll := self.roll:
            self.hold(replace(roll, answers=tuple({**dict(roll.answers), key: answer}.items())))

    def ask_answer(self, question: str, answered: Callable[[int], object]) -> None:
        """A sign is part of the number here: a bonus of -1 is -1, whatever it was."""
        self.ask_number(f"{question}:", 0, answered)

    def ask_to_set(self, owner_id: int | None, key: str) -> None:
        counter = counters_of(self.now, owner_id)[key]
        whose = f" of {self.now.label(owner_id)}" if owner_id else ""
        self.ask_amount(f"{counter.label}{whose}:", counter.value, partial(Adjust, owner_id, key))

    def ask_text(self, question: str, command: Callable[[str], AnyCommand], text: str = "") -> None:
        def answered(typed: str) -> None:
            try:
                self.run(command(typed))
            except RuleError as refusal:
                self.context.store.refuse(str(refusal))

        self.context.footer.ask(question, answered, text)

    def ask_harm(self, who_id: int) -> None:
        from tracker.games.custom.quickline.grammar import harm_typed

        kind = next(iter(self.now.rules.harm.tags), "")
        question = f"Harm to {self.now.label(who_id)}" + f" (7, or 7 {kind})" * bool(kind)
        self.ask_text(f"{question}:", lambda text: harm_typed(self.now, who_id, text))

    def ask_injury(self, who_id: int, slot: str, index: int | None) -> None:
        held = self.now.creature(who_id).injuries_in(slot)
        question = f"{self.now.rules.slots[slot].label}, for {self.now.label(who_id)}"
        if index is None:
            self.ask_text(f"{question}:", partial(WriteInjury, who_id, slot))
        else:
            rewrite = partial(WriteInjury, who_id, slot, index=index)
            self.ask_text(f"{question} (empty clears it):", rewrite, held[index].text)

    def _opposed(self, one_id: int, other_id: int) -> bool:
        return self.now.creature(one_id).side is not self.now.creature(other_id).side

    def _usual(self, who_id: int, choices: list[MakeRoll]) -> MakeRoll:
        last = self._last_rolls.get(who_id)
        return last if last and last in choices else choices[0]

    def _usual_against(self, who_id: int, target_id: int) -> MakeRoll | None:
        aimed = [each for each in self.choices(who_id) if self.now.rules.rolls[each.roll].target]
        if not aimed or not self._opposed(who_id, target_id):
            return None
        return replace(self._usual(who_id, aimed), target_id=target_id)


def _as_a_choice(roll: MakeRoll) -> MakeRoll:
    return MakeRoll(roll.who_id, roll.roll, attack=roll.attack)
