"""What the players' screen shows, as Markdown."""

from tracker.engine.public_view import (
    Announcement,
    PublicCharacter,
    PublicCombatant,
    PublicCounter,
    PublicMap,
    PublicTurns,
    PublicView,
)
from tracker.formats.markdown_writing import blocks, inline, item, prose, tokens
from tracker.words import counted

_BAR_LENGTH = 20
_FLED = "fled", "retreated"


def public_markdown(view: PublicView) -> str:
    sections = {
        "On a break": counted(view.break_minutes, "minute") if view.break_minutes else "",
        "Recap": prose(view.recap),
        "Shown": prose(view.said or ("A picture." if view.picture else "")),
        "Clocks": blocks(*map(_pool, view.clocks)),
        "Turns": _turns(view.turns) if view.turns else "",
        "Map": _map(view.map) if view.map else "",
        "Party": blocks(*map(_character, view.party)),
        "Adversaries": "\n".join(map(_combatant, view.combatants)),
        "Now": _announcement(view.announcement) if view.announcement else "",
    }
    body = (blocks(f"## {name}", text) for name, text in sections.items() if text)
    return blocks(f"# {inline(view.title)}", prose(view.subtitle), *map(_pool, view.pools), *body)


def _pool(pool: PublicCounter) -> str:
    return tokens(pool.name, pool.value, pool.most)


def _turns(turns: PublicTurns) -> str:
    order = (item(prose(f"{name} ({turn.value})")) for name, turn in turns.order)
    return blocks(prose(turns.caption), "\n".join(order))


def _map(battle_map: PublicMap) -> str:
    """An indented code block, since a token's label could close a fenced one. Fog is `?`."""
    cells = [
        ["?" if (x, y) in battle_map.fog else sign for x, sign in enumerate(row)]
        for y, row in enumerate(battle_map.rows)
    ]
    for token in sorted(battle_map.tokens, key=lambda each: not each.out):
        fate = ">" if token.status in _FLED else "x"
        cells[token.row][token.column] = fate if token.out else token.mark
    pitch = max(len(cell) for row in cells for cell in row) + 1
    return "\n".join("    " + "".join(c.ljust(pitch) for c in row).rstrip() for row in cells)


def _character(character: PublicCharacter) -> str:
    counters = (*character.gauges, *character.supplies)
    lines = (
        *(f"{e.name} {e.value} of {e.most}" if e.most else f"{e.name} {e.value}" for e in counters),
        *(f"{e.name} {e.figure} of d{e.sizes[-1]}" for e in character.ladders),
        *(
            f"{row.name} {row.figure}" + (f" ({row.trouble})" if row.trouble else "")
            for row in character.rows
        ),
    )
    state = ", ".join(filter(None, (character.badge, *character.tags)))
    heading = f"### {inline(character.name)}" + (f" ({inline(state)})" if state else "")
    pool = _pool(character.pool) if character.pool else ""
    return blocks(heading, pool, "\n".join(item(prose(each)) for each in lines))


def _combatant(combatant: PublicCombatant) -> str:
    state = combatant.state
    if combatant.harm is not None:
        state = ("█" * round(combatant.harm * _BAR_LENGTH)).ljust(_BAR_LENGTH, "░")
    known = " · ".join((*combatant.details, *combatant.tags))
    details = f" ({known})" if known else ""
    return item(prose(combatant.label + (f": {state}" if state else "") + details))


def _announcement(announcement: Announcement) -> str:
    dice = ", ".join(f"{die.label} {die.value}" for die in announcement.dice)
    headline = f"**{inline(announcement.headline)}**" if announcement.headline else ""
    after = map(prose, (announcement.footnote, *announcement.events))
    return blocks(prose(announcement.caption), prose(dice), headline, *after)
