"""What the players' screen shows, as Markdown."""

from tracker.core.markdown import blocks, inline, item, prose, tokens
from tracker.core.public import Board, Hero, Pool, PublicView, Rival, Spotlight, Turns

_BAR_LENGTH = 20


def public_text(view: PublicView) -> str:
    sections = {
        "Recap": prose(view.recap),
        "Clocks": blocks(*map(_pool, view.clocks)),
        "Turns": _turns(view.turns) if view.turns else "",
        "Map": _board(view.board) if view.board else "",
        "Party": blocks(*map(_hero, view.heroes)),
        "Adversaries": "\n".join(map(_rival, view.rivals)),
        "Now": _spotlight(view.spotlight) if view.spotlight else "",
    }
    body = (blocks(f"## {name}", text) for name, text in sections.items() if text)
    return blocks(f"# {inline(view.title)}", prose(view.subtitle), *map(_pool, view.pools), *body)


def _pool(pool: Pool) -> str:
    return tokens(pool.name, pool.held, pool.most)


def _turns(turns: Turns) -> str:
    order = (item(prose(f"{name} ({turn.value})")) for name, turn in turns.order)
    return blocks(prose(turns.caption), "\n".join(order))


def _board(board: Board) -> str:
    """An indented block, which no mark can close as it could a fence."""
    cells = [[ground.value for ground in row] for row in board.rows]
    for piece in sorted(board.pieces, key=lambda each: not each.out):
        cells[piece.row][piece.column] = "x" if piece.out else piece.mark
    pitch = max(len(cell) for row in cells for cell in row) + 1
    return "\n".join("    " + "".join(c.ljust(pitch) for c in row).rstrip() for row in cells)


def _hero(hero: Hero) -> str:
    rows = (
        item(prose(f"{row.name} {row.figure}" + (f" ({row.trouble})" if row.trouble else "")))
        for row in hero.rows
    )
    heading = f"### {inline(hero.name)}" + (f" ({hero.badge})" if hero.badge else "")
    return blocks(heading, _pool(hero.pool) if hero.pool else "", "\n".join(rows))


def _rival(rival: Rival) -> str:
    state = rival.state
    if rival.harm is not None:
        state = ("█" * round(rival.harm * _BAR_LENGTH)).ljust(_BAR_LENGTH, "░")
    details = f" ({' · '.join(rival.details)})" if rival.details else ""
    return item(prose(rival.label + (f": {state}" if state else "") + details))


def _spotlight(spotlight: Spotlight) -> str:
    dice = ", ".join(f"{face.label} {face.value}" for face in spotlight.dice)
    headline = f"**{inline(spotlight.headline)}**" if spotlight.headline else ""
    return blocks(prose(spotlight.caption), prose(dice), headline, prose(spotlight.footnote))
