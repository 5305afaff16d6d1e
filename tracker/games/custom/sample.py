"""The sample that a ruleset carries: a party, some adversaries and a fight."""

from tracker.api.samples import with_a_fight_ready
from tracker.commands.import_result import ImportResult
from tracker.errors import InputError
from tracker.games.custom.formats.reading.document import read
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.ruleset.ruleset import Ruleset
from tracker.model.creature import StatBlock
from tracker.model.encounter import Setting

_SOURCE = "sample.creatures"


def starter_library(rules: Ruleset) -> ImportResult:
    found = read(rules, rules.sample.creatures, _SOURCE)
    blocks = tuple(each for each in found.creatures if isinstance(each, StatBlock))
    return ImportResult(blocks, problems=found.problems)


def sample_campaign(empty: CustomCampaign) -> CustomCampaign:
    rules = empty.rules
    sample, found = rules.sample, read(rules, rules.sample.creatures, _SOURCE)
    if found.problems:
        raise InputError(f"The sample of {rules.name} has a mistake. {found.problems[0]}")
    if not found.creatures:
        raise InputError(f"{rules.name} has no sample. Start an empty campaign instead.")
    known = {each.name for each in found.creatures if isinstance(each, StatBlock)}
    if missing := [name for name in sample.foes if name not in known]:
        raise InputError(f'sample.foes: "{missing[0]}" is not an adversary in {_SOURCE}.')
    casts = {Setting(name=sample.fight): sample.foes}
    ready = with_a_fight_ready(empty.but(name=sample.name), [found], casts)
    return ready.but(pools=()).normalized()  # a pool may start from the size of the party
