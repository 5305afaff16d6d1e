"""Sheets to play from with a pencil: a character's, and the running encounter's."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from tracker.formats.markdown_lines import lines_of
from tracker.model.campaign import AnyCampaign
from tracker.model.counter import Counter, counters_in
from tracker.model.creature import Creature, StatBlock
from tracker.model.encounter import Combatant, Encounter
from tracker.recap.documents import for_its_player
from ui import theme
from ui.context.game_editors import GameEditors, SpellsOutBlocks
from ui.paint.paper import Block, Document
from ui.paint.paper_parts import Heading, Markable, Tallies, Tally, Title, Words
from ui.paint.profile_card import Passage

_KEY = "Figures and shaded boxes show how things stood when this was printed."
_WIDE_BLANK = 180


def character_sheet(campaign: AnyCampaign, editors: GameEditors, character: Creature) -> Document:
    """It goes to the player, so it holds no secret."""
    character = for_its_player(campaign, character)
    profile = editors.profile(character)
    tallies = *_tallies(character.counters().values()), _conditions(character)
    document: list[Block] = [
        [Title(character.name, campaign.name), Words(profile.subtitle, theme.BODY)],
        [Heading("As things stand"), Tallies(tallies), Words(_KEY, theme.Type(10))],
    ]
    for heading, passages in profile.sections:
        document += _section(heading, map(_passage, passages))
    return document


def encounter_sheet(campaign: AnyCampaign, editors: GameEditors) -> Document:
    """For the GM. Its notes come last, where they cannot push the boxes off the first page."""
    encounter: Encounter[Any] = campaign.running
    setting = encounter.setting
    facts = {
        "Location": setting.location,
        "Features": setting.features,
        "Objective": setting.objective,
    }
    told = "\n".join(f"{what}: {text}" for what, text in facts.items() if text)
    clocks = (
        Tally.counting(each.name, each.steps - each.left, each.steps)
        for each in campaign.story.clocks
    )
    pools = *_tallies(counters_in(campaign.tracked()).values()), *clocks
    notes = (Words.paragraphs(f"{each.bullet} {each.text}") for each in lines_of(encounter.notes))
    return [
        [Title(setting.title, f"{campaign.name} · for the GM only"), *Words.paragraphs(told)],
        [Words(_KEY, theme.Type(10), above=4), Tallies(pools)],
        *_section("Party", (_character(editors, each) for each in campaign.party)),
        *_section("Adversaries", _adversaries(editors, encounter)),
        *_section("Later waves", _waves(editors, encounter)),
        *_section("Notes", notes),
    ]


def _section(heading: str, blocks: Iterable[Block]) -> list[Block]:
    """The heading stays with the first block, and is left out if there is none."""
    return [[Heading(heading), *e] if not place else e for place, e in enumerate(blocks)]


def _passage(passage: Passage) -> Block:
    """Boxes stand for a passage's alarm, whose words may name a hidden cause."""
    text = Words.paragraphs(passage.text)
    if passage.marks:
        return [Markable(passage.lead, _marks(passage)), *text]
    return [Words(passage.lead, theme.STRONG, above=4), *Words.paragraphs(passage.alarm), *text]


def _marks(passage: Passage) -> tuple[Tally, ...]:
    return tuple(Tally(name, (("", present),)) for name, present in passage.marks)


def _character(editors: GameEditors, character: Creature) -> Block:
    passages = (each for _, some in editors.profile(character).sections for each in some)
    marked = [
        Tally(each.lead, tuple((name[0], on) for name, on in each.marks))
        for each in passages
        if each.marks
    ]
    figures = [] if marked else Words.paragraphs(_in_full(editors, character))
    return [
        Tallies((*_in_a_fight(character), *marked), character.name),
        *figures,
        Words("", above=5),
    ]


def _adversaries(editors: GameEditors, encounter: Encounter[Any]) -> Iterator[Block]:
    """Copies share a stat block, and each has boxes of its own."""
    kinds: defaultdict[StatBlock, list[Combatant[Any]]] = defaultdict(list)
    for each in encounter.combatants:
        kinds[each.block.fresh()].append(each)
    for block, copies in kinds.items():
        rows = (Tallies(_in_a_fight(each.block), _label(encounter, each)) for each in copies)
        yield [*_stat_block(editors, block, block.name), *rows]


def _waves(editors: GameEditors, encounter: Encounter[Any]) -> Iterator[Block]:
    for each in sorted(encounter.reserves, key=lambda each: each.wave):
        block = each.block
        rows = (Tallies(_in_a_fight(block), f"{block.name} {n + 1}") for n in range(each.count))
        yield [*_stat_block(editors, block, f"Wave {each.wave}: {block.name}"), *rows]


def _stat_block(editors: GameEditors, block: StatBlock, title: str) -> Block:
    mask = f" (known as {block.public_name})" if block.public_name else ""
    return [Words(title + mask, theme.NAME, above=7), *Words.paragraphs(_in_full(editors, block))]


def _in_full(editors: GameEditors, creature: Creature) -> str:
    if isinstance(editors, SpellsOutBlocks):
        return editors.in_full(creature)
    return editors.outline(creature)


def _label(encounter: Encounter[Any], combatant: Combatant[Any]) -> str:
    states = combatant.concealment, "" if combatant.standing else combatant.status
    return ", ".join(filter(None, [encounter.label(combatant), *states, combatant.position]))


def _in_a_fight(creature: Creature) -> tuple[Tally, ...]:
    """Without the scores that cannot run out, and with conditions only if there are any."""
    counters = (each for each in creature.counters().values() if each.least <= 0)
    return *_tallies(counters), *([_conditions(creature)] if creature.conditions else [])


def _tallies(counters: Iterable[Counter]) -> Iterator[Tally]:
    return (Tally.of(each) for each in counters if each.in_use)


def _conditions(creature: Creature) -> Tally:
    return Tally(f"Conditions: {', '.join(map(str, creature.conditions))}", blank=_WIDE_BLANK)
