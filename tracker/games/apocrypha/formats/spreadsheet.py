"""The columns of an Apocrypha library."""

import re
from typing import Any, ClassVar

from tracker.formats.spreadsheet.layout import Warn, Wording
from tracker.formats.spreadsheet.model_layout import ModelLayout, as_in_stat_blocks
from tracker.formats.typography import normalize_text
from tracker.games.apocrypha.formats.reading.document import read
from tracker.games.apocrypha.model.ability import Ability
from tracker.games.apocrypha.model.stat_block import Adversary, Trait
from tracker.games.apocrypha.model.tiers import GUIDES, tier_for
from tracker.model.creature import StatBlock

# A keyword's name may hold a comma, so only one that follows a modifier ends it.
_BETWEEN_KEYWORDS = re.compile(r"\n|(?<=[\d)\]]) ?[,;|/]")
_MODIFIER = re.compile(r"[(\[ ] ?([+-]?\d{1,3}) ?[)\]]?\.?$|([+-]\d{1,3})$")
_ABILITIES = (
    "## Row (Major)\n\n**Difficulty**: 18\n\n**Stress Threshold**: 9\n\n### Fear Abilities\n"
)


def _read_keywords(text: str, warn: Warn) -> tuple[Trait, ...]:
    keywords = []
    for item in filter(None, map(str.strip, _BETWEEN_KEYWORDS.split(normalize_text(text)))):
        if not (found := _MODIFIER.search(item)):
            raise ValueError("needs a modifier after each keyword, as in Old Grudge (+1)")
        name = item[: found.start()].strip(" :•-")
        keywords.append(Trait(name=name, modifier=int(found[1] or found[2])))
    return tuple(keywords)


def _write_keywords(keywords: tuple[Trait, ...]) -> str:
    return "\n".join(f"{each.name} ({each.modifier:+})" for each in keywords)


def _write_ability(ability: Ability) -> str:
    return f"{ability.name}: " * bool(ability.name) + f"{ability.text} (Cost: {ability.cost} Fear)"


class ApocryphaLayout(ModelLayout):
    aliases: ClassVar = {
        "tier": ("rank", "type"),
        "difficulty": ("dc", "diff"),
        "threshold": ("stress threshold", "max stress", "stress", "hp"),
        "keywords": ("traits",),
        "abilities": ("fear abilities", "fear ability", "ability", "fear moves"),
    }
    required = ("threshold",)
    expected = ("tier", "difficulty")
    wordings: ClassVar = {
        "keywords": Wording(_read_keywords, _write_keywords),
        "abilities": as_in_stat_blocks(read, "abilities", _ABILITIES, "- {}", _write_ability),
    }

    def __init__(self) -> None:
        super().__init__(Adversary)

    def stat_block(self, values: dict[str, Any], warn: Warn) -> StatBlock:
        tier = values.get("tier") or tier_for(values["threshold"])
        usual = {"tier": tier, "difficulty": GUIDES[tier].difficulty}
        return super().stat_block(usual | values, warn)
