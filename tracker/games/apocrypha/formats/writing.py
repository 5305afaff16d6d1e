"""Stat blocks and character sheets in the game's published Markdown, which `reading` reads back."""

from collections.abc import Iterable

from tracker.formats.markdown_lines import lines_of
from tracker.formats.markdown_writing import blocks, field, inline, item, prose, table
from tracker.games.apocrypha.commands.progression import KEYWORDS_PER_LEVEL
from tracker.games.apocrypha.formats.reading.roles import Role, entries_of
from tracker.games.apocrypha.model.ability import Ability
from tracker.games.apocrypha.model.character import MAX_HOPE, Character, Keyword, Milestone
from tracker.games.apocrypha.model.stat_block import Adversary
from tracker.model.creature import Creature


def text_of(creature: Creature) -> str:
    assert isinstance(creature, Adversary | Character)
    return (_block(creature) if isinstance(creature, Adversary) else _sheet(creature)) + "\n"


def ability_item(ability: Ability) -> str:
    name = f"**{inline(ability.name)}**: " if ability.name else ""
    return item(name + prose(f"{ability.text} (Cost: {ability.cost} Fear)"))


def _section(heading: str, body: str) -> str:
    return body and blocks(heading, body)


def _paragraphs(text: str) -> str:
    return blocks(*map(prose, text.split("\n\n")))


def _title(heading: str, name: str, role: Role) -> str:
    """A name such as "Notes" would not read as a title, so it gets a line of its own."""
    title = heading.format(inline(name))
    if [each.role for each in entries_of(lines_of(title))] == [role]:
        return title
    return blocks(heading.format("Named below"), field("Name", name))


def _description(paragraph: str) -> str:
    """In italics, line by line. A line that would read as part of the block gets a label."""

    def written(line: str) -> str:
        italic = f"*{prose(line)}*"
        is_prose = [each.role for each in entries_of(lines_of(italic))] == [Role.PROSE]
        return italic if is_prose else field("Description", line)

    return "  \n".join(written(line) for line in paragraph.splitlines() if line.strip())


def _block(block: Adversary) -> str:
    keywords = (
        item(
            f"{prose(each.name)} ({each.modifier:+})"
            + f" [Stress: {each.stress}]" * (not block.pooled)
        )
        for each in block.keywords
    )
    return blocks(
        _title("## {} " + f"({block.tier.title()})", block.name, Role.TIERED_TITLE),
        blocks(*map(_description, block.description.split("\n\n"))),
        field("Public Name", block.public_name),
        field("Difficulty", str(block.difficulty)),
        field("Stress Threshold", f"{block.threshold} (Current: {block.stress})"),
        _section("### Keywords", "\n".join(keywords)),
        _section("### Fear Abilities", "\n".join(map(ability_item, block.abilities))),
        _section("### GM Notes", _paragraphs(block.notes)),
    )


def _sheet(character: Character) -> str:
    most = KEYWORDS_PER_LEVEL * character.level
    return blocks(
        _title("# {}", character.name, Role.PROSE),
        _section("## Keywords", blocks(*map(keyword_section, character.keywords))),
        _section("## Tokens", f"Hope: {character.hope}/{MAX_HOPE}"),
        _section("## Level", f"**Current Level**: {character.level}\n**Max Keywords**: {most}"),
        _section("## Progression Log", log_table(character.progression)),
        _section("## Notes", _paragraphs(character.notes)),
    )


def log_table(progression: Iterable[Milestone]) -> str:
    columns = "Level", "Milestone", "Keywords Gained", "Keywords Deepened"
    rows = ((m.level, m.milestone, m.gained or "-", m.deepened or "-") for m in progression)
    return table(columns, rows)


def marks_tag(keyword: Keyword) -> str:
    return f" [Stress: {', '.join(keyword.marks)}]" if keyword.marks else ""


def keyword_section(keyword: Keyword) -> str:
    lines = (
        f"### {inline(keyword.name)} ({keyword.modifier:+}){marks_tag(keyword)}",
        field("Origin", keyword.origin),
        field("Applies When", keyword.applies),
        field("Does NOT Apply", keyword.excludes),
    )
    return "\n".join(filter(None, lines))
