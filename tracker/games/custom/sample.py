"""The sample that a ruleset carries: a party, some adversaries and a fight."""

from tracker.api.samples import with_a_fight_ready
from tracker.commands.import_result import ImportResult
from tracker.commands.people import SavePerson
from tracker.commands.scene_import import ImportScenes
from tracker.engine.timeline import Timeline
from tracker.errors import InputError
from tracker.formats.scene_notes import read_scenes
from tracker.games.custom.formats.reading.document import read
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.ruleset.ruleset import Ruleset, Sample
from tracker.model.creature import StatBlock
from tracker.model.encounter import Setting
from tracker.model.person import Person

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
    ready = ready.but(pools=()).normalized()  # a pool may start from the size of the party
    return _with_story(ready, sample)


def _with_story(campaign: CustomCampaign, sample: Sample) -> CustomCampaign:
    timeline = Timeline(campaign)
    if scenes := read_scenes(sample.scenes, "Sample").scenes if sample.scenes else ():
        timeline.run(ImportScenes(scenes))
    for name, line in sample.people.items():
        linked = tuple(each.id for each in timeline.now.story.scenes if f"[[{name}]]" in each.notes)
        timeline.run(SavePerson(Person(name=name, public_line=line, scene_ids=linked)))
    return timeline.now
