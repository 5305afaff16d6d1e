"""How a character's keywords change: new ones, deepening, splitting, retiring and shortening."""

from collections.abc import Iterator

from msgspec import Struct

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied
from tracker.errors import RuleError
from tracker.games.apocrypha.commands import Move, Moved
from tracker.games.apocrypha.model.attempt import KeywordOf
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.character import Character, Keyword, Milestone
from tracker.model.receipt import Change, Receipt, ReceiptKind
from tracker.words import listed

NEW_SLOTS = 3
KEYWORDS_PER_LEVEL = 3
MAX_MODIFIER = 3


class ShortenKeyword(Move, frozen=True):
    on: KeywordOf
    short_name: str

    def carry_out(self, campaign: ApocryphaCampaign, dice: Dice) -> Moved:
        who = campaign.character(self.on.character_id)
        keyword = who.keyword(self.on.keyword).but(short_name=self.short_name)
        receipt = Receipt(title="Short name", subject=keyword.name, detail=keyword.short_name)
        return Applied(campaign.with_character(who.with_keyword(keyword)), receipt)


class Split(Struct, frozen=True):
    keyword: str
    halves: tuple[tuple[str, int], tuple[str, int]]
    """The name and modifier of each half."""


class Advance(Move, frozen=True):
    character_id: int
    level_up: bool = True
    milestone: str = ""
    gained: tuple[Keyword, ...] = ()
    deepened: tuple[str, ...] = ()
    splits: tuple[Split, ...] = ()
    retired: tuple[str, ...] = ()
    overrule: bool = False

    def carry_out(self, campaign: ApocryphaCampaign, dice: Dice) -> Moved:
        was = campaign.character(self.character_id)
        for name in (*self.deepened, *self.retired, *(each.keyword for each in self.splits)):
            was.keyword(name)
        keywords = [grown for each in was.keywords for grown in self._grown(each)]
        now = was.but(level=was.level + self.level_up, keywords=[*keywords, *self.gained])
        if now == was:
            raise RuleError("Choose something that changes.")
        breaches = list(self._breaches(was, now))
        if breaches and not self.overrule:
            raise RuleError(f"{' '.join(breaches)} The GM may overrule this.")
        record = self._record(now)
        levels = Change(
            owner_id=was.id, owner=was.name, what="Level", before=was.level, after=now.level
        )
        receipt = Receipt(
            title="Level up" if self.level_up else "Change of keywords",
            subject=was.name,
            narration=record.milestone,
            kind=ReceiptKind.STORY,
            changes=(levels,) * self.level_up,
            remarks=(
                *([f"Gained {record.gained}."] if record.gained else []),
                *(f"Overruled: {each}" for each in breaches),
            ),
        )
        return Applied(
            campaign.with_character(now.but(progression=(*was.progression, record))), receipt
        )

    def _grown(self, keyword: Keyword) -> list[Keyword]:
        if keyword.name in self.retired:
            return []
        for split in self.splits:
            if split.keyword == keyword.name:
                # The marks stay with the first half, so that splitting heals nothing.
                unmarked = keyword.but(light=False, deep=False, cause="")
                halves = zip((keyword, unmarked), split.halves, strict=True)
                return [
                    half.but(name=name, modifier=modifier, short_name="")
                    for half, (name, modifier) in halves
                ]
        return [keyword.but(modifier=keyword.modifier + (keyword.name in self.deepened))]

    def _breaches(self, was: Character, now: Character) -> Iterator[str]:
        slots = len(self.gained) + len(self.splits)
        if not self.level_up and (slots or self.deepened):
            yield "Keywords are gained, deepened and split only on levelling up."
        if slots > NEW_SLOTS:
            yield f"A level brings {NEW_SLOTS} new slots, and this uses {slots}."
        if slots and len(now.keywords) > (most := KEYWORDS_PER_LEVEL * now.level):
            yield f"Level {now.level} allows {most} keywords, and this makes {len(now.keywords)}."
        for keyword in self.gained:
            if keyword.modifier != 1:
                yield f"A new keyword starts at +1, and {keyword.name} is {keyword.modifier:+}."
        for keyword in map(was.keyword, self.deepened):
            if keyword.modifier >= MAX_MODIFIER:
                yield f"{keyword.name} cannot deepen beyond +{MAX_MODIFIER}."
        for split in self.splits:
            modifiers = [each for _, each in split.halves]
            most = was.keyword(split.keyword).modifier + 1
            if sum(modifiers) > most or min(modifiers) < 1:
                yield f"Each half of {split.keyword} is +1 or more, and both at most {most:+}."

    def _record(self, now: Character) -> Milestone:
        events = [
            self.milestone.strip(),
            *(f"split {each.keyword}" for each in self.splits),
            *([f"retired {listed(self.retired, most=99)}"] if self.retired else []),
        ]
        halves = [name for each in self.splits for name, _ in each.halves]
        return Milestone(
            level=str(now.level),
            milestone="; ".join(filter(None, events)),
            gained=", ".join([*halves, *(each.name for each in self.gained)]),
            deepened=", ".join(self.deepened),
        )
