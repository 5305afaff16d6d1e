"""Giving a campaign other rules, as one undo step that loses no value in silence."""

from collections import defaultdict
from collections.abc import Iterator

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.errors import RuleError
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.encounter import CustomEncounter
from tracker.games.custom.model.ruleset.reading import RulesetError, read_ruleset
from tracker.games.custom.model.ruleset.ruleset import Order, Ruleset
from tracker.games.custom.rules.fitting import CreatureT, displaced, fitted
from tracker.model.receipt import Receipt
from tracker.words import listed


class ChangeRules(Command[CustomCampaign], frozen=True):
    text: str

    def carry_out(self, campaign: CustomCampaign, dice: Dice) -> Applied[CustomCampaign]:
        try:
            rules = read_ruleset(self.text)
        except RulesetError as error:
            raise RuleError(str(error)) from None
        refit = _Refit(campaign, rules)
        after = campaign.but(
            ruleset=self.text,
            party=[*map(refit.creature, campaign.party)],
            absent=[each.but(character=refit.creature(each.character)) for each in campaign.absent],
            removed=[*map(refit.creature, campaign.removed)],
            library=[*map(refit.creature, campaign.library)],
            survivors=[*map(refit.creature, campaign.survivors)],
            encounter=campaign.encounter and refit.encounter(campaign.encounter),
            aside=[*map(refit.encounter, campaign.aside)],
        )
        remarks = (*refit.remarks(), *_of_the_table(campaign, after.normalized()))
        return Applied(
            after, Receipt(title="Change the rules", subject=rules.name, remarks=remarks)
        )


def _of_the_table(before: CustomCampaign, after: CustomCampaign) -> Iterator[str]:
    """What the change does to the pools, to what is waiting, and to the turns."""
    for was in before.pools:
        if not (pool := after.pool(was.key)):
            yield f"The pool {was.label} goes. It stood at {was.reading}."
        elif pool.reading != was.reading:
            yield f"The pool {pool.label} goes from {was.reading} to {pool.reading}."
    for prompt in before.prompts:
        if prompt not in after.prompts:
            yield f"No longer waiting: {before.told(prompt)}"
    if before.encounter and before.encounter.round and not after.running.round:
        yield f"The turns end, in round {before.encounter.round}."


def _sheet_of(rules: Ruleset) -> object:
    """All of the rules that creatures are fitted to."""
    parts = rules.fields, rules.counters, rules.slots, rules.conditions
    return [list(each.values()) for each in parts], rules.harm.path


class _Refit:
    """Fits each creature to the new rules, and gathers what that does to whom."""

    def __init__(self, campaign: CustomCampaign, rules: Ruleset) -> None:
        self._campaign, self._old, self._new = campaign, campaign.rules, rules
        self._names: dict[str, dict[str, None]] = defaultdict(dict)
        self._same_sheet = _sheet_of(self._old) == _sheet_of(rules)

    def creature(self, before: CreatureT) -> CreatureT:
        if self._same_sheet:  # the editor asks at every pause, and a library may be large
            return before
        after = fitted(self._new, self._with_conditions_renamed(before), self._campaign)
        labels = {key: each.label for key, each in (self._old.fields | self._old.slots).items()}
        for key in displaced(before, after):
            self._note(f"{labels.get(key, key)} has no place now, and goes to the notes of", after)
        for meter in after.meters:
            if not (was := before.meter(meter.key)):
                self._note(f"{meter.label} is new, at {meter.reading}, for", after)
            elif was.reading != meter.reading:
                self._note(f"{meter.label} goes from {was.reading} to {meter.reading} for", after)
        return after

    def encounter(self, encounter: CustomEncounter) -> CustomEncounter:
        if self._new.turns.order is Order.NONE:
            encounter = encounter.but(round=0, turns=(), acting_id=None)
        return encounter.but(
            combatants=[each.but(block=self.creature(each.block)) for each in encounter.combatants],
            reserves=[each.but(block=self.creature(each.block)) for each in encounter.reserves],
        )

    def remarks(self) -> Iterator[str]:
        yield from (f"{what} {listed(names, most=5)}." for what, names in self._names.items())

    def _note(self, what: str, creature: CreatureT) -> None:
        self._names[what][creature.name] = None

    def _with_conditions_renamed(self, creature: CreatureT) -> CreatureT:
        def renamed(name: str) -> str:
            old = self._old.condition(name)
            new = self._new.conditions.get(old.key) if old else None
            return new.label if old and new and new.label != old.label else name

        conditions = tuple(each.but(name=renamed(each.name)) for each in creature.conditions)
        return (
            creature if conditions == creature.conditions else creature.but(conditions=conditions)
        )
