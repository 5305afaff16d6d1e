"""An adversary's stat block. Only its stress is ever written back."""

import re
from collections.abc import Iterator
from typing import Self

from tracker.api.adventure_topic import AdventureTopic, Aspect
from tracker.engine.unique_names import with_stat_block
from tracker.formats.source_file import LOOSE, UNSEEN_END, Edit, SourceFile, Unwritable, label_shape
from tracker.games.apocrypha.formats.adventure.wounds import with_wounds
from tracker.games.apocrypha.formats.reading.document import LocatedCreature
from tracker.games.apocrypha.formats.reading.roles import Role
from tracker.games.apocrypha.formats.writing import text_of
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.stat_block import Adversary

_STRESS = "Stress"
_WORDING = {
    "Tier": "tier",
    "Difficulty": "difficulty",
    "Stress threshold": "threshold",
    "Keywords": "keywords",
    "Fear abilities": "abilities",
    "Public name": "public_name",
    "Description": "description",
    "Notes": "notes",
}
_THRESHOLD = rf"{label_shape('Stress Threshold')}\d+(?: \([^()\d]*\))?"
_WITH_CURRENT = re.compile(rf"{_THRESHOLD} \(Current: (?P<points>\d+)\)")
_WITHOUT_CURRENT = re.compile(rf"{_THRESHOLD}(?P<end>){UNSEEN_END}")
_KEYWORD = r"[-*+] .+? \([-+]\d+\)"
_WITH_STRESS = re.compile(rf"{_KEYWORD} \[Stress: (?P<points>\d+)\]")
_WITHOUT_STRESS = re.compile(rf"{_KEYWORD}(?P<end>){UNSEEN_END}")


class StatBlockTopic(AdventureTopic[ApocryphaCampaign]):
    shared_file = "world.md"

    def __init__(self, block: Adversary, place: LocatedCreature | None = None) -> None:
        self.block, self.place = block, place
        self.name, self.id = block.name, block.id
        self.is_summary = bool(place and place.is_summary)
        self.worth_adding = block.keeps_wounds

    def stated(self) -> Iterator[tuple[str, str]]:
        block = self.block
        # One value, since half of each side's stress could add up to more than the threshold.
        points = ", ".join(sorted(f"{k.name} {k.stress}" for k in block.keywords if k.stress))
        yield _STRESS, f"{block.stress} ({points})" if points else str(block.stress)
        lists = {
            "keywords": ", ".join(f"{each.name} {each.modifier:+}" for each in block.keywords),
            "abilities": " ".join(f"{a.name} ({a.cost} Fear) {a.text}" for a in block.abilities),
        }
        for label, field in _WORDING.items():
            yield label, lists[field] if field in lists else str(getattr(block, field))

    def aspects(self, theirs: Self) -> Iterator[Aspect]:
        # Stress comes last, so that it is pulled onto the keywords and threshold pulled with it.
        yield from (Aspect((label,), written=False) for label in _WORDING)
        yield Aspect((_STRESS,))

    def fitted_to(self, theirs: Self) -> Self:
        fitted = theirs.block.with_wounds_of(self.block)
        return type(self)(fitted.stressed(fitted.threshold) if self.block.defeated else fitted)

    def edits(self, theirs: Self, aspect: Aspect, source_file: SourceFile) -> Iterator[Edit]:
        assert theirs.place
        facts = theirs.place.outline.facts
        if Role.STRESS in facts:
            raise Unwritable(f"on line {facts[Role.STRESS].line.number}, {LOOSE}")
        for keyword, written in zip(self.block.keywords, theirs.place.keywords, strict=True):
            line = written.line.number
            if written.stress not in ("", str(keyword.stress)):
                yield from source_file.filling(line, _WITH_STRESS, points=keyword.stress)
            elif keyword.stress and not written.stress:
                stress = f" [Stress: {keyword.stress}]"
                yield from source_file.filling(line, _WITHOUT_STRESS, end=stress)
        threshold, total = facts[Role.THRESHOLD], self.block.stress
        if len(re.findall(r"\d+", threshold.value)) > 1:
            yield from source_file.filling(threshold.line.number, _WITH_CURRENT, points=total)
        elif self.block.pooled_stress:  # otherwise the keywords say it all
            current = f" (Current: {total})"
            yield from source_file.filling(threshold.line.number, _WITHOUT_CURRENT, end=current)

    def pulling(
        self, theirs: Self, aspect: Aspect, campaign: ApocryphaCampaign
    ) -> ApocryphaCampaign:
        if aspect.written:
            return with_wounds(campaign, self.id, theirs.block)
        field = _WORDING[aspect.keys[0]]
        block = campaign.stat_block(self.id).but(**{field: getattr(theirs.block.fresh(), field)})
        return with_stat_block(campaign, block)[0]

    def joining(self, campaign: ApocryphaCampaign) -> ApocryphaCampaign:
        campaign, block_id = with_stat_block(campaign, self.block.fresh())
        return with_wounds(campaign, block_id, self.block)

    def text(self) -> str:
        return text_of(self.block)

    def own_file(self, stem: str) -> str:
        return f"adversaries/{stem}.md"
