"""Making one of the ruleset's rolls, and the odds of its outcomes."""

from fractions import Fraction
from itertools import count

from tracker.dice.odds import outcome_odds
from tracker.dice.operations import Value, as_number
from tracker.dice.rolling import Dice, DiceError
from tracker.engine.command import Applied
from tracker.engine.overriding import OverridableCommand
from tracker.errors import RuleError
from tracker.games.custom.model.attack import Attack
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.prompt import Prompt, PromptKind
from tracker.games.custom.model.ruleset.part import Owner
from tracker.games.custom.model.ruleset.rolls import Question, RollRule
from tracker.games.custom.model.ruleset.ruleset import Ruleset
from tracker.games.custom.model.ruleset.sheet import Ends, Seen
from tracker.games.custom.rules.resolution import Cast, CustomResolution, Scope
from tracker.games.custom.rules.turn_order import in_the_fight
from tracker.model.last_action import FATE_DIE, LastAction, targeting
from tracker.model.participant import participant_of
from tracker.model.receipt import Receipt, ReceiptKind

_MOST_TO_READ = 600_000
"""Characters of formula, over all throws: odds are counted between two keystrokes."""

Answers = tuple[tuple[str, int | str], ...]
"""By the key of each question: a number, or the option that was picked."""


class MakeRoll(OverridableCommand[CustomCampaign], frozen=True):
    who_id: int
    roll: str
    target_id: int | None = None
    attack: str = ""
    """Empty for the roller's first."""
    answers: Answers = ()
    every_face_counts: bool = False
    """Refuses faces that are left over, which on a quick line are a slip."""

    def carry_out(self, campaign: CustomCampaign, dice: Dice) -> Applied[CustomCampaign]:
        resolution, who = CustomResolution(campaign, dice), participant_of(campaign, self.who_id)
        roll, scope = self.rule(campaign), self.scope(resolution)
        if prompt := self.prompt(campaign):
            resolution.settle(prompt)
        elif not in_the_fight(who):
            self.forbid(f"{who.label} is out of the fight.")
        asked = [self._told(each, scope, campaign) for each in roll.asks.values()]
        faces: list[int] = []
        sides: list[int] = []
        for key, formula in roll.dice.items():
            result = scope.evaluate(formula, _purpose(roll, key))
            scope.named[key] = result.value
            faces += result.faces
            for each in result.thrown:
                size = FATE_DIE if each.group.options.fudge else each.group.sides
                sides += [size] * len(each.faces)
        outcome = roll.outcomes[_outcome(roll, scope)]
        total = as_number(scope.named["total"]) if "total" in scope.named else None
        detail = " · ".join(filter(None, [_thrown(faces, total), *asked]))
        resolution.know(outcome.name, outcome.shown_tone, detail)
        if faces:  # before the effects, which may give such a condition anew
            resolution.end_conditions(self.who_id, Ends.NEXT_ROLL)
        resolution.run(outcome.effects, scope)
        if self.every_face_counts and len(self.faces) > len(dice.drawn):
            raise RuleError(f"That takes {len(dice.drawn)} of the {len(self.faces)} faces typed.")
        name = self.title(campaign)
        of_the_party = who.creature.side is Owner.CHARACTERS
        action = LastAction(
            actor_id=self.who_id,
            name=name,
            targets=targeting(self.target_id),
            outcome=outcome.name,
            tone=outcome.shown_tone,
            faces=tuple(faces),
            sides=tuple(sides),
            total=total if of_the_party and not _total_tells(campaign.rules, roll) else None,
        )
        resolution.announce(action)
        whom = "" if self.target_id is None else f" → {resolution.label(self.target_id)}"
        receipt = Receipt(
            title=outcome.name,
            subject=f"{who.label} · {name}{whom}",
            detail=detail,
            kind=ReceiptKind.ROLL,
            tone=outcome.shown_tone,
        )
        return resolution.applied(receipt)

    def rule(self, campaign: CustomCampaign) -> RollRule:
        roll = campaign.rules.rolls.get(self.roll)
        if not roll or not roll.owner.covers(campaign.creature(self.who_id).side):
            raise RuleError(f"{campaign.label(self.who_id)} has no such roll.")
        return roll

    def title(self, campaign: CustomCampaign) -> str:
        """The name of its attack, or else of the roll."""
        attack = self.attack_in(campaign)
        return attack.name if attack else campaign.rules.rolls[self.roll].label

    def attack_in(self, campaign: CustomCampaign) -> Attack | None:
        """None if the roll takes no attack, or the roller has none of that name."""
        takes_one = campaign.rules.rolls[self.roll].attack
        return campaign.creature(self.who_id).attack(self.attack) if takes_one else None

    def prompt(self, campaign: CustomCampaign) -> Prompt | None:
        """The waiting request that this roll answers."""
        wanted = PromptKind.ROLL, self.who_id, self.roll
        return next((p for p in campaign.prompts if (p.kind, p.who_id, p.subject) == wanted), None)

    def scope(self, resolution: CustomResolution) -> Scope:
        """All that is known before the dice."""
        campaign = resolution.campaign
        roll, prompt = self.rule(campaign), self.prompt(campaign)
        if self.target_id is not None:
            participant_of(campaign, self.target_id)
        elif roll.target is True:
            raise RuleError(f'{roll.label} needs a target. Click one, or add "vs" and a name.')
        attack = self.attack_in(campaign)
        if roll.attack and not attack:
            raise RuleError(f"{campaign.label(self.who_id)} has no such attack. Add it by editing.")
        scope = Scope(resolution, Cast(self.who_id, self.target_id, attack))
        answers = {**(prompt.given if prompt else {}), **dict(self.answers)}
        for key, question in roll.asks.items():
            scope.named[key] = _value(question, answers.get(key), scope)
        return scope

    def picked(self, question: Question) -> str:
        return question.option(dict(self.answers).get(question.key))

    def odds(self, campaign: CustomCampaign) -> list[Fraction]:
        """The chance of each outcome, in order. Raises `DiceError` if that would take too long."""
        resolution = CustomResolution(campaign)
        roll, before = self.rule(campaign), self.scope(resolution)

        tests = (each.when for each in roll.outcomes if each.when)
        length, judged = sum(len(each.text) for each in (*roll.let.values(), *tests)), count(1)

        def judge(thrown: dict[str, Value]) -> int:
            if next(judged) * length > _MOST_TO_READ:
                raise DiceError("The exact odds of this roll would take too long. It still rolls.")
            return _outcome(roll, Scope(resolution, before.cast, before.named | thrown))

        chances = outcome_odds(roll.dice, before, judge)
        return [chances.get(index, Fraction(0)) for index in range(len(roll.outcomes))]

    def _told(self, question: Question, scope: Scope, campaign: CustomCampaign) -> str:
        """An answer as the receipt has it. A usual choice or a 0 goes without saying."""
        value = scope.named[question.key]
        if question.fields:
            field = campaign.rules.fields.get(self.picked(question))
            return f"{field.label if field else self.picked(question)} {value}"
        if question.choices:
            return self.picked(question) * (self.picked(question) != question.options[0])
        return f"{question.label} {value}" if value else ""


def _thrown(faces: list[int], total: int | None) -> str:
    """Such as `4, 5 → 11`. A lone face that is also the total is not said twice."""
    steps = [", ".join(map(str, faces))] * bool(faces)
    return " → ".join(steps if total is None or faces == [total] else [*steps, str(total)])


def _total_tells(rules: Ruleset, roll: RollRule) -> bool:
    """Whether the players could work out a target's figure or a secret counter from the total."""
    formulas = {key: each.formula for key, each in rules.fields.items()} | roll.dice | roll.let
    formulas |= {key: each.default for key, each in roll.asks.items()}
    sources = {key: each.names for key, each in formulas.items() if each}
    sources |= {key: each.fields for key, each in roll.asks.items() if each.fields}
    used, newest = set[str](), {"total"}
    while newest:
        used |= newest
        newest = {source for name in newest for source in sources.get(name, ())} - used
    secret = {key for key, each in rules.counters.items() if each.players_see is not Seen.NUMBER}
    return any(name.startswith("target.") or name.removesuffix("_max") in secret for name in used)


def _purpose(roll: RollRule, key: str) -> str:
    """What the tray calls a die. A roll's only group goes by the roll's own name."""
    name = roll.label.lower() if len(roll.dice) == 1 else key.replace("_", " ")
    return f"{name.removesuffix(' die')} die"


def _value(question: Question, answer: int | str | None, scope: Scope) -> Value:
    if not question.options:
        if isinstance(answer, int):
            return answer
        return scope.number(question.default) if question.default else 0
    option = question.option(answer)
    return scope[option] if question.fields else question.choices[option]


def _outcome(roll: RollRule, scope: Scope) -> int:
    for key, step in roll.let.items():
        scope.named[key] = step.evaluate(scope).value
    return next(index for index, each in enumerate(roll.outcomes) if scope.holds(each.when))
