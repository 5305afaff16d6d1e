"""Reads the GM's Markdown notes into blocks to draw. HTML and web addresses stay text."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode
from msgspec import Struct
from msgspec.structs import replace

from tracker.formats.markdown_rendering import rendered, without_broken_links
from tracker.model.notes import BOX, LINE_END

_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|\n]{1,300})(?:\|([^\[\]\n]{0,300}))?\]\]")
_LOCAL_PICTURE = re.compile(r"!\[[^\[\]\n]{0,300}\]\(<?(?!//)([^():<>\n]{1,300})>?\)")
_CALLOUT = re.compile(r"^\[![\w-]+\][-+]?\s*")
_COMMENT = re.compile(r"%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)", re.DOTALL)


class Role(Enum):
    TEXT = auto()
    NAME = auto()
    PICTURE = auto()
    CODE = auto()


class Span(Struct, frozen=True):
    text: str
    role: Role = Role.TEXT
    target: str = ""
    """The name that a link opens, which its text may stand in for."""
    bold: bool = False
    italic: bool = False
    struck: bool = False


class Box(Struct, frozen=True):
    line: int
    ticked: bool


class Kind(Enum):
    PARAGRAPH = auto()
    HEADING = auto()
    RULE = auto()


class Block(Struct, frozen=True):
    spans: tuple[Span, ...] = ()
    kind: Kind = Kind.PARAGRAPH
    depth: int = 0
    """How many lists it is inside."""
    marker: str | Box = ""

    @property
    def text(self) -> str:
        return "".join(each.text for each in self.spans if each.role is not Role.PICTURE).strip()


class Passage(Struct, frozen=True):
    """A block quote, to be read aloud."""

    blocks: tuple[Block, ...]

    @property
    def text(self) -> str:
        """For the players, and so without comments, struck words, targets, buttons or boxes."""
        spoken = (each for each in self.blocks if not isinstance(each.marker, Box))
        lines = ("".join(map(_spoken, each.spans)).strip() for each in spoken)
        whole = _COMMENT.sub("", "\n".join(filter(None, lines)))
        return "\n".join(without_broken_links(rendered(each)) for each in whole.split("\n")).strip()


def _spoken(span: Span) -> str:
    return "" if span.struck or span.role in (Role.PICTURE, Role.CODE) else span.text


@lru_cache(maxsize=8)
def blocks_of(notes: str) -> tuple[Block | Passage, ...]:
    lines = LINE_END.split(notes)
    try:
        return tuple(_blocks(SyntaxTreeNode(_parser().parse(notes)), lines, depth=0))
    except RecursionError:  # the parser limits every kind of nesting but emphasis
        return tuple(Block((Span(line),)) for line in lines if line.strip())


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    parser.inline.ruler.before("link", "mention", _mention)
    parser.block.ruler.push("unmarked", _ends_a_quote, {"alt": ["blockquote"]})
    # Without indented code, a list that was pasted with its indent is still a list.
    return parser.disable(["image", "link", "autolink", "reference", "code"])


def _ends_a_quote(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Markdown would join a line with no `>` to the quote above it, and so read out an aside."""
    return silent and state.parentType == "blockquote"


def _mention(state: StateInline, silent: bool) -> bool:
    if link := _WIKI_LINK.match(state.src, state.pos, state.posMax):
        kind, name = "picture" if link[1] else "name", link[2].strip()
        shown = name if link[1] else (link[3] or "").strip() or _last_name(name) or name
    elif link := _LOCAL_PICTURE.match(state.src, state.pos, state.posMax):
        kind, name, shown = "picture", link[1], link[1]
    else:
        return False
    if not silent:
        token = state.push(kind, "", 0)
        token.content, token.info = shown, _last_name(name)
    state.pos = link.end()
    return True


def _last_name(target: str) -> str:
    """Without the folders above it, or the heading within it."""
    return target.partition("#")[0].rpartition("/")[2]


def _blocks(parent: SyntaxTreeNode, lines: list[str], depth: int) -> Iterator[Block | Passage]:
    for node in parent.children:
        match node.type:
            case "paragraph":
                yield Block(tuple(_spans(node, Span(""))), depth=depth)
            case "heading":
                yield Block(tuple(_spans(node, Span("", bold=True))), Kind.HEADING, depth)
            case "hr":
                yield Block(kind=Kind.RULE)
            case "fence":
                yield Block((Span(node.content.rstrip()),), depth=depth + 1)
            case "tr":
                cells = [[*_spans(e, Span("", bold=e.type == "th"))] for e in node.children]
                row = [span for cell in cells for span in (Span(" · "), *cell)]
                yield Block(tuple(row[1:]), depth=depth)
            case "blockquote":
                yield from _passage(node, lines)
            case "list_item":
                yield from _list_item(node, lines, depth + 1)
            case _:
                yield from _blocks(node, lines, depth)


def _passage(quote: SyntaxTreeNode, lines: list[str]) -> Iterator[Passage]:
    blocks: list[Block] = []
    for each in _blocks(quote, lines, depth=0):
        blocks += each.blocks if isinstance(each, Passage) else [each]
    if blocks and (spans := blocks[0].spans):
        first = replace(spans[0], text=_CALLOUT.sub("", spans[0].text))
        blocks[0] = replace(blocks[0], spans=(first, *spans[1:]))
    if blocks:
        yield Passage(tuple(blocks))


def _list_item(item: SyntaxTreeNode, lines: list[str], depth: int) -> Iterator[Block | Passage]:
    first, *others = [*_blocks(item, lines, depth)] or [Block(depth=depth)]
    if isinstance(first, Block) and not first.marker:
        line = item.map[0] if item.map else 0
        if (box := BOX.match(lines[line])) and first.spans and first.spans[0].text.startswith("["):
            words = replace(first.spans[0], text=first.spans[0].text[len("[ ] ") :])
            marker = Box(line, ticked=box["mark"] != " ")
            first = replace(first, spans=(words, *first.spans[1:]), marker=marker)
        else:
            first = replace(first, marker=f"{item.info}." if item.info else "•")
    yield from (first, *others)


def _spans(parent: SyntaxTreeNode, look: Span) -> Iterator[Span]:
    for node in parent.children:
        match node.type:
            case "text":
                yield replace(look, text=node.content)
            case "softbreak" | "hardbreak":
                yield replace(look, text="\n")
            case "code_inline":
                yield replace(look, text=node.content, role=Role.CODE)
            case "name" | "picture":
                role = Role[node.type.upper()]
                yield replace(look, text=node.content, role=role, target=node.info)
            case kind:
                bold, italic = look.bold or kind == "strong", look.italic or kind == "em"
                yield from _spans(
                    node, Span("", Role.TEXT, "", bold, italic, look.struck or kind == "s")
                )
