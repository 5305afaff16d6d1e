"""The working state of one command, and the running of effects and triggers."""

from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from tracker.dice.formula import Formula, Result
from tracker.dice.group import Options
from tracker.dice.notation import parse_dice
from tracker.dice.operations import Value
from tracker.dice.rolling import Dice, Die, NeedsDice
from tracker.dice.tree import DiceTerm
from tracker.engine.command import Applied
from tracker.engine.resolution import Resolution
from tracker.errors import RuleError
from tracker.games.custom.model.attack import Attack
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.creature import CustomCreature, Meter
from tracker.games.custom.model.prompt import Prompt
from tracker.games.custom.model.ruleset.effects import Effect
from tracker.games.custom.model.ruleset.part import LARGEST, Owner
from tracker.games.custom.model.ruleset.ruleset import Moment, Trigger
from tracker.games.custom.model.ruleset.sheet import Ends, Seen
from tracker.games.custom.rules.tags import tag_numbers
from tracker.games.custom.rules.values import Figures, Names
from tracker.model.receipt import Receipt

MOST_EFFECTS = 100
_MOST_PROMPTS = 50
_CIRCLE = "so nothing was changed. Look in the rules for triggers that set each other off."


class Cast(Struct, frozen=True):
    """Whom some effects are about. A trigger of the party or the GM has nobody."""

    who_id: int | None = None
    target_id: int | None = None
    attack: Attack | None = None


class Scope(Names):
    """A roll's or a trigger's own names, before those of the campaign as it now stands."""

    def __init__(
        self, resolution: "CustomResolution", cast: Cast, named: Mapping[str, Value] | None = None
    ) -> None:
        self._resolution, self.cast, self.named = resolution, cast, dict(named or {})

    def __getitem__(self, name: str) -> Value:
        if name in self.named:
            return self.named[name]
        owner, _, key = name.rpartition(".")
        if name == "target":
            return int(self.cast.target_id is not None)
        if owner == "attack":
            return self._of_attack(key)
        whose = self.cast.target_id if owner == "target" else self.cast.who_id
        return self._resolution.figures(whose)[key]

    def evaluate(self, formula: Formula, purpose: str | None = None) -> Result:
        try:
            return formula.evaluate(self, self._resolution.dice, purpose=purpose)
        except NeedsDice as needed:
            raise self._resolution.waiting_for([*map(self._own, needed.dice)]) from None

    def number(self, formula: Formula, purpose: str | None = None) -> int:
        return self.evaluate(formula, purpose).number

    def holds(self, test: Formula | None) -> bool:
        return test is None or test.evaluate(self).holds

    def _own(self, die: Die) -> Die:
        if (who_id := self.cast.who_id) is None:
            return replace(die, roller="the GM")
        return self._resolution.die_of(who_id, die, self._resolution.rolls_for(who_id))

    def _of_attack(self, key: str) -> int:
        if not (attack := self.cast.attack):
            return 0
        if key not in ("damage", "dice"):
            return attack.bonus if key == "bonus" else tag_numbers(attack.tags).get(key, 0)
        if not attack.damage or attack.damage.isdecimal():
            return int(attack.damage or 0) if key == "damage" else 0
        damage = parse_dice(attack.damage)
        purpose = "damage" if key == "damage" else "extra damage"
        total = damage.modifier if key == "damage" else 0
        for sign, term in damage.terms:
            group = term.fixed if isinstance(term, DiceTerm) else None
            if group and group.options == Options():  # players call out only the sum of these
                [thrown] = self._resolution.roll(self._own(Die(group.sides, purpose, group.count)))
            else:
                thrown = self.number(Formula("", term), purpose)
            total += sign * thrown
        self.named[f"attack.{key}"] = total
        return total


class CustomResolution(Resolution[CustomCampaign, CustomCreature]):
    def __init__(self, campaign: CustomCampaign, dice: Dice | None = None) -> None:
        super().__init__(campaign, dice or Dice())
        self.rules = campaign.rules
        self.reminders: list[str] = []
        self._effects_run = 0
        self._figures: dict[int | None, tuple[CustomCampaign, Figures]] = {}

    def applied(self, receipt: Receipt) -> Applied[CustomCampaign]:
        return Applied(self.concluded(), receipt.but(remarks=self.remarks))

    def figures(self, participant_id: int | None) -> Figures:
        known = self._figures.get(participant_id)
        if not known or known[0] is not self.campaign:
            creature = None if participant_id is None else self.creature(participant_id)
            known = self.campaign, Figures(self.rules, creature, self.campaign)
            self._figures[participant_id] = known
        return known[1]

    def rolls_for(self, participant_id: int) -> bool:
        foe = self.creature(participant_id).side is Owner.ADVERSARIES
        return foe and self.campaign.house_rules.roll_for_foes

    def run(self, effects: Iterable[Effect], scope: Scope) -> None:
        from tracker.games.custom.rules.effects import CARRY_OUT  # they import this module

        for effect in effects:
            whom = scope.cast.target_id if effect.on == "target" else scope.cast.who_id
            if (effect.on == "target" and whom is None) or not scope.holds(effect.when):
                continue
            self._effects_run += 1
            if self._effects_run > MOST_EFFECTS:
                raise RuleError(f"That sets off more than {MOST_EFFECTS} effects, {_CIRCLE}")
            try:
                CARRY_OUT[type(effect)](self, effect, whom, scope)
            except RecursionError:  # with deep formulas, a circle fills the stack before the limit
                raise RuleError(f"That sets off too many effects, {_CIRCLE}") from None

    def fire(
        self,
        moment: Moment,
        who_id: int | None,
        named: Mapping[str, Value] | None = None,
        counter: str | None = None,
    ) -> None:
        for trigger in self.rules.triggers:
            if (trigger.on, trigger.counter) == (moment, counter) and self._is_for(trigger, who_id):
                scope = Scope(self, Cast(who_id), named)
                if scope.holds(trigger.when):
                    self.run(trigger.effects, scope)

    def begin(self, moment: Moment, participant_ids: Iterable[int]) -> None:
        """A moment that comes to the table as a whole, and then to each of these."""
        for who_id in None, *participant_ids:
            self.count_effects_afresh()
            self.fire(moment, who_id)

    def count_effects_afresh(self) -> None:
        """For each of several creatures, since the limit is for circles and not for crowds."""
        self._effects_run = 0

    def meter(self, who_id: int | None, key: str) -> Meter | None:
        own = None if who_id is None else self.creature(who_id).meter(key)
        return own or self.campaign.pool(key)

    def set_counter(self, who_id: int | None, key: str, value: int) -> None:
        """Sets it as near as its bounds allow, and runs its triggers."""
        if was := self.move_counter(who_id, key, value):
            self.counter_moved(who_id, was)

    def move_counter(self, who_id: int | None, key: str, value: int) -> Meter | None:
        """Runs no triggers. Returns the counter as it was, if it has moved."""
        was = self.meter(who_id, key)
        if not was or (now := was.at(min(value, LARGEST))) is was:
            return None
        if who_id is None or self.campaign.pool(key):
            self.campaign = self.campaign.with_counter(was.counter, now.value)
        else:
            self.put(who_id, self.creature(who_id).with_counter(key, now.value))
            self._show_harm(who_id, was, now)
        return was

    def _show_harm(self, who_id: int, was: Meter, now: Meter) -> None:
        """Only of a character's counter that the TV shows as a number."""
        rule = self.rules.counters.get(was.key)
        shown = rule and rule.players_see is Seen.NUMBER and not was.secret
        ours = self.creature(who_id).side is Owner.CHARACTERS
        if shown and ours and was.takes_harm and (harm := now.lost - was.lost) > 0:
            self.show(who_id, f"{'takes' if was.harm_fills else 'loses'} {harm} {was.label}")

    def counter_moved(self, who_id: int | None, was: Meter) -> None:
        now, earlier = self.meter(who_id, was.key) or was, {f"was.{was.key}": was.value}
        who_id = None if self.campaign.pool(was.key) else who_id
        self.fire(Moment.CHANGE, who_id, earlier, was.key)
        if now.value in (now.least, now.most):
            bound = Moment.EMPTY if now.value == now.least else Moment.FULL
            self.fire(bound, who_id, earlier, was.key)

    def end_conditions(self, who_id: int, ends: Ends) -> None:
        """Those that last some rounds lose one, and the others end."""
        creature = self.creature(who_id)
        for held in creature.conditions:
            if not ((rule := self.rules.condition(held.name)) and rule.ends is ends):
                continue
            if ends is Ends.ROUNDS and (left := (held.count or rule.rounds) - 1):
                creature = creature.with_condition(held.name, left)
            else:
                creature = creature.without_conditions(held.name)
        self.put(who_id, creature)

    def prompt(self, prompt: Prompt) -> None:
        """One without numbers, such as a roll due each turn, waits only once."""
        if prompt.numbers or prompt not in self.campaign.prompts:
            prompts = (*self.campaign.prompts, prompt)
            for oldest in prompts[:-_MOST_PROMPTS]:
                self.remarks.append(f"Too much is waiting. Dropped: {self.campaign.told(oldest)}")
            self.campaign = self.campaign.but(prompts=prompts[-_MOST_PROMPTS:])

    def settle(self, prompt: Prompt) -> None:
        prompts = list(self.campaign.prompts)
        if prompt not in prompts:
            raise RuleError("That is no longer waiting.")
        prompts.remove(prompt)
        self.campaign = self.campaign.but(prompts=prompts)

    def _is_for(self, trigger: Trigger, who_id: int | None) -> bool:
        if who_id is None:
            return trigger.owner.is_pool or trigger.counter is not None
        return trigger.owner.covers(self.creature(who_id).side)
