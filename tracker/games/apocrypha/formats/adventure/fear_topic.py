"""The Fear pool, which lies in the front matter of `adventure.md`."""

import json
import re
from collections.abc import Iterator
from typing import Self

from tracker.api.adventure_topic import AdventureTopic, Aspect
from tracker.formats.front_matter import MarkdownDocument
from tracker.formats.read_problems import Unreadable
from tracker.formats.source_file import Edit, SourceFile, Unwritable
from tracker.formats.typography import normalize_text
from tracker.games.apocrypha.formats.reading.document import FRONT_PAGE
from tracker.games.apocrypha.formats.reading.numbers import leading_number
from tracker.games.apocrypha.model.campaign import MAX_FEAR, ApocryphaCampaign

_FEAR = re.compile(r"fear:[ \t]+(?P<fear>\d+)(?:\s*$|\s+#)")


class FearTopic(AdventureTopic[ApocryphaCampaign]):
    name = "The adventure"

    def __init__(self, fear: int, title: str = "", line: int | None = None) -> None:
        self.fear, self.title, self.line = fear, title, line
        self.worth_adding = fear > 0

    @classmethod
    def read(cls, text: str) -> Self | None:
        """A page without a `fear` setting counts as 0 Fear."""
        try:
            setting = MarkdownDocument.split(text).settings().get("fear")
        except Unreadable:
            return None
        if setting is None:
            return cls(0)
        fear = leading_number(setting.text or "")
        return None if fear is None else cls(max(0, min(fear, MAX_FEAR)), line=setting.line)

    def stated(self) -> Iterator[tuple[str, str]]:
        yield "Fear", str(self.fear)

    def aspects(self, theirs: Self) -> Iterator[Aspect]:
        yield Aspect(("Fear",))

    def edits(self, theirs: Self, aspect: Aspect, source_file: SourceFile) -> Iterator[Edit]:
        if theirs.line:
            yield from source_file.filling(theirs.line, _FEAR, fear=self.fear)
        elif front_matter := MarkdownDocument.split(normalize_text(source_file.text)).front_matter:
            yield source_file.inserting(front_matter.count("\n"), f"fear: {self.fear}")
        else:
            raise Unwritable("the file has no front matter")

    def pulling(
        self, theirs: Self, aspect: Aspect, campaign: ApocryphaCampaign
    ) -> ApocryphaCampaign:
        return theirs.joining(campaign)

    def joining(self, campaign: ApocryphaCampaign) -> ApocryphaCampaign:
        return campaign.but(fear=self.fear)

    def text(self) -> str:
        # A JSON string is valid YAML. Normalize first, since reading it straightens curly quotes.
        printable = "".join(filter(str.isprintable, normalize_text(self.title)))
        name = json.dumps(printable, ensure_ascii=False)
        return f"---\nname: {name}\nsystem: apocrypha\nfear: {self.fear}\n---\n"

    def own_file(self, stem: str) -> str:
        return FRONT_PAGE
