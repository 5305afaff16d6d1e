"""A character's sheet: Hope, level, keywords with their marks, and the progression log."""

from collections.abc import Iterator
from functools import cached_property
from typing import Self

from tracker.api.adventure_topic import AdventureTopic, Aspect, as_read
from tracker.engine.unique_names import with_saved_character
from tracker.formats.source_file import Edit, SourceFile
from tracker.games.apocrypha.formats.adventure.sheet_editor import SheetEditor
from tracker.games.apocrypha.formats.reading.document import LocatedCreature
from tracker.games.apocrypha.formats.writing import text_of
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.character import Character, Keyword, Milestone
from tracker.words import name_key

_FIELDS = {"Hope": "hope", "Level": "level", "Notes": "notes"}
_SCOPE = "origin", "applies", "excludes"


def _keys(keyword: Keyword) -> tuple[str, str, str]:
    """The keys for the keyword's modifier, marks and wording."""
    name = as_read(keyword.name)
    return f"Keyword {name}", f"Stress on {name}", f"Wording of {name}"


class SheetTopic(AdventureTopic[ApocryphaCampaign]):
    def __init__(self, character: Character, place: LocatedCreature | None = None) -> None:
        self.character, self.place = character, place
        self.name, self.id = character.name, character.id
        self.is_summary = bool(place and place.is_summary)

    @cached_property
    def keywords(self) -> dict[str, Keyword]:
        """Each keyword under all three of its keys."""
        return {key: each for each in self.character.keywords for key in _keys(each)}

    @cached_property
    def rows(self) -> dict[str, Milestone]:
        """Each log row is its own value, so that both the app and the file can add rows."""
        return {f"Log row {_worded(each)}": each for each in self.character.progression}

    def stated(self) -> Iterator[tuple[str, str]]:
        yield from ((key, str(getattr(self.character, field))) for key, field in _FIELDS.items())
        for each in self.character.keywords:
            wording = " / ".join(filter(None, (getattr(each, field) for field in _SCOPE)))
            values = f"{each.modifier:+}", ", ".join(each.marks), wording
            yield from zip(_keys(each), values, strict=True)
        yield from ((key, "a row") for key in self.rows)

    def aspects(self, theirs: Self) -> Iterator[Aspect]:
        yield from (Aspect(("Hope",)), Aspect(("Level",)), Aspect(("Notes",), written=False))
        for keys in dict.fromkeys(map(_keys, (self.keywords | theirs.keywords).values())):
            modifier, marks, wording = keys
            if modifier in self.keywords and modifier in theirs.keywords:
                yield from (Aspect((modifier,)), Aspect((marks,)), Aspect((wording,), False))
            else:
                yield Aspect(keys)
        yield from (Aspect((key,)) for key in self.rows | theirs.rows)

    def edits(self, theirs: Self, aspect: Aspect, source_file: SourceFile) -> Iterator[Edit]:
        assert theirs.place
        editor, key = SheetEditor(theirs.place, source_file), aspect.keys[0]
        own, in_file = self.keywords.get(key), theirs.keywords.get(key)
        if own and in_file:
            change = editor.modifier if key == _keys(own)[0] else editor.marks
            return change(in_file.name, own)
        if own:
            return editor.new_keyword(own, after=self._nearest_above(own, theirs))
        if in_file:
            return editor.without_keyword(in_file.name)
        if key in self.rows:
            return editor.new_row(self.rows[key])
        if key in theirs.rows:
            return editor.without_row(theirs.rows[key])
        character = self.character
        return editor.hope(character.hope) if key == "Hope" else editor.level(character.level)

    def pulling(
        self, theirs: Self, aspect: Aspect, campaign: ApocryphaCampaign
    ) -> ApocryphaCampaign:
        # Earlier values of the same pull have changed the character since it was compared.
        current = type(self)(campaign.character(self.id))
        return campaign.with_character(current._taking(theirs, aspect.keys[0]))

    def joining(self, campaign: ApocryphaCampaign) -> ApocryphaCampaign:
        return with_saved_character(campaign, self.character)

    def text(self) -> str:
        return text_of(self.character)

    def own_file(self, stem: str) -> str:
        return f"characters/{stem}.md"

    def _nearest_above(self, keyword: Keyword, theirs: Self) -> str | None:
        """The file's name for the last keyword before this one that both sides have."""
        above = self.character.keywords[: self.character.keywords.index(keyword)]
        shared = (theirs.keywords.get(_keys(each)[0]) for each in reversed(above))
        return next((each.name for each in shared if each), None)

    def _taking(self, theirs: Self, key: str) -> Character:
        who, own, in_file = self.character, self.keywords.get(key), theirs.keywords.get(key)
        if own and in_file:
            modifier, marks, wording = _keys(own)
            fields = {modifier: ("modifier",), marks: ("light", "deep"), wording: _SCOPE}[key]
            taken = own.but(**{field: getattr(in_file, field) for field in fields})
            return who.with_keyword(taken if taken.deep else taken.but(cause=""))
        if keyword := own or in_file:
            others = [k for k in who.keywords if name_key(k.name) != name_key(keyword.name)]
            return who.but(keywords=[*others, in_file] if in_file else others)
        if key in _FIELDS:
            return who.but(**{_FIELDS[key]: getattr(theirs.character, _FIELDS[key])})
        if key in theirs.rows:
            return who.but(progression=[*who.progression, theirs.rows[key]])
        return who.but(progression=[each for each in who.progression if each != self.rows.get(key)])


def _worded(row: Milestone) -> str:
    cells = row.level, row.milestone, row.gained, row.deepened
    return as_read(" | ".join(cell.strip() or "-" for cell in cells))
