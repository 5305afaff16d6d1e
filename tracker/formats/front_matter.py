"""The YAML between two `---` lines at the top of a Markdown file."""

import re
from typing import NamedTuple

from msgspec import Struct

from tracker import limits
from tracker.formats.read_problems import Unreadable

# YAML is slow to parse, and these keep the worst case well under a second.
MOST_CHARACTERS = limits.TEXT_LENGTH
MOST_VALUES = 5_000

_OPENING = re.compile(r"\s*+---[ \t]*+\n")
_CLOSING = re.compile(r"^(?:---|\.\.\.)[ \t]*+$", re.MULTILINE)


class FrontMatterField(NamedTuple):
    line: int
    text: str | None
    """None for a list or a mapping."""


class MarkdownDocument(Struct, frozen=True):
    front_matter: str
    body: str
    """Both parts are padded with blank lines above, so that line numbers match the file's."""

    @classmethod
    def split(cls, text: str) -> "MarkdownDocument":
        opening = _OPENING.match(text)
        closing = opening and _CLOSING.search(text, opening.end())
        if not (opening and closing):
            return cls("", text)
        return cls(
            "\n" * opening[0].count("\n") + text[opening.end() : closing.start()],
            "\n" * text.count("\n", 0, closing.end()) + text[closing.end() :],
        )

    def settings(self) -> dict[str, FrontMatterField]:
        """The top-level keys, in lower case. No tag is obeyed and no alias is expanded."""
        if not self.front_matter.strip():
            return {}
        if len(self.front_matter) > MOST_CHARACTERS:
            raise Unreadable(f"front matter is limited to {MOST_CHARACTERS:,} characters.")
        from ruamel.yaml import YAML, MappingNode, ScalarNode
        from ruamel.yaml.error import YAMLError

        # ruamel lets the last three through, for a bad escape or an unknown version.
        faults = (YAMLError, ValueError, OverflowError, AssertionError)
        try:
            _require_bounds(self.front_matter)
            yaml = YAML(typ="base", pure=True)
            yaml.composer.warn_double_anchors = False
            root = yaml.compose(self.front_matter)
        except faults as error:
            mark, cause = getattr(error, "problem_mark", None), getattr(error, "problem", None)
            raise Unreadable(
                f"the front matter is not valid YAML: {cause or 'it has a stray character'}.",
                mark and mark.line + 1,
            ) from error
        return {
            key.value.lower(): FrontMatterField(
                key.start_mark.line + 1, value.value if isinstance(value, ScalarNode) else None
            )
            for key, value in (root.value if isinstance(root, MappingNode) else ())
            if isinstance(key, ScalarNode)
        }


def _require_bounds(text: str) -> None:
    """Measures the YAML as a stream of events, as large as its aliases would make it."""
    from ruamel.yaml import YAML, events

    values = 0
    sizes: dict[str | None, int] = {}
    unclosed: list[tuple[str | None, int]] = []
    for event in YAML(typ="base", pure=True).parse(text):
        match event:
            case events.CollectionStartEvent():
                unclosed.append((event.anchor, values))
                values += 1
            case events.CollectionEndEvent():
                anchor, before = unclosed.pop()
                sizes[anchor] = values - before
            case events.AliasEvent():
                values += sizes.get(event.anchor, 1)
            case events.ScalarEvent():
                values += 1
        line = event.start_mark.line + 1
        if len(unclosed) > limits.NESTING:
            raise Unreadable(f"nesting is limited to {limits.NESTING} deep.", line)
        if values > MOST_VALUES:
            raise Unreadable(
                f"front matter is limited to {MOST_VALUES:,} values, YAML aliases included.", line
            )
