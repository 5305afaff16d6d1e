"""A campaign that holds its own rules."""

from collections.abc import Iterator
from importlib.resources import files
from typing import Self

from pydantic import Field

from tracker.games.custom.model.character import CustomCharacter
from tracker.games.custom.model.creature import Meter
from tracker.games.custom.model.encounter import CustomEncounter
from tracker.games.custom.model.prompt import Prompt
from tracker.games.custom.model.ruleset.reading import RulesetError, read_ruleset
from tracker.games.custom.model.ruleset.ruleset import Ruleset
from tracker.games.custom.model.ruleset.sheet import Seen
from tracker.games.custom.model.stat_block import CustomStatBlock
from tracker.model.campaign import Campaign
from tracker.model.condition import Condition
from tracker.model.counter import Counter
from tracker.model.secrecy import Public, Secret
from tracker.model.value import Value


def shipped_text(name: str) -> str:
    return (files("resources") / "custom" / f"{name}.toml").read_text(encoding="utf-8")


class CustomHouseRules(Value):
    roll_for_foes: bool = Field(default=False, title="The app rolls for foes")


class CustomCampaign(Campaign[CustomCharacter, CustomStatBlock]):
    ruleset: Public[str] = Field(default_factory=lambda: shipped_text("generic"))
    """The text of the TOML file, comments and all."""
    encounter: Public[CustomEncounter | None] = None
    aside: Secret[tuple[CustomEncounter, ...]] = ()
    pools: Public[tuple[Meter, ...]] = ()
    prompts: Secret[tuple[Prompt, ...]] = ()
    scene_id: Secret[int] = 0
    """The scene whose triggers have run, or 0."""
    house_rules: Secret[CustomHouseRules] = Field(default_factory=CustomHouseRules)

    def check(self) -> None:
        super().check()
        try:
            read_ruleset(self.ruleset)
        except RulesetError as error:
            raise ValueError(f"ruleset: {error}") from None

    @property
    def rules(self) -> Ruleset:
        return read_ruleset(self.ruleset)

    @property
    def running(self) -> CustomEncounter:
        encounter = super().running
        assert isinstance(encounter, CustomEncounter)
        return encounter

    def without_hidden_counters(self, character: CustomCharacter) -> CustomCharacter:
        """Keeps only those whose numbers the players may know."""
        known = {key for key, e in self.rules.counters.items() if e.players_see is Seen.NUMBER}
        return character.but(meters=[each for each in character.meters if each.key in known])

    def pool(self, key: str) -> Meter | None:
        return next((each for each in self.pools if each.key == key), None)

    def told(self, prompt: Prompt) -> str:
        whose = f"{self.label(prompt.who_id)}: " if prompt.who_id else ""
        return whose + prompt.worded(self.rules)

    def tracked(self) -> Iterator[Counter]:
        return (each.counter for each in self.pools)

    def with_counter(self, counter: Counter, value: int) -> Self:
        if counter.owner_id is not None:
            return super().with_counter(counter, value)
        return self.but(pools=[p.at(value) if p.key == counter.key else p for p in self.pools])

    def condition_names(self) -> tuple[str, ...]:
        return (*self.conditions_used, *(each.label for each in self.rules.conditions.values()))

    def with_condition(self, participant_id: int, given: Condition) -> Self:
        """One that the rules know is spelt as they spell it, however it was typed."""
        rule = self.rules.condition(given.name)
        return super().with_condition(participant_id, given.but(name=rule.label) if rule else given)

    def status_of(self, character_id: int) -> str:
        return self.character(character_id).defeat.lower()

    def turns_taken(self) -> tuple[int, list[int]]:
        if not (fight := self.encounter):
            return 0, []
        return fight.round, [each.id for each in fight.turns if each.done]

    def normalized(self) -> Self:
        from tracker.games.custom.rules.upkeep import kept_up  # the rules import this module

        return self.but(**dict(after)) if (after := kept_up(self)) is not self else self

    def on_a_new_evening(self) -> Self:
        from tracker.games.custom.rules.upkeep import with_evening_begun

        return self.but(**dict(with_evening_begun(super().on_a_new_evening())))
