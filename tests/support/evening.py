"""A small Apocrypha campaign, played by quick lines, with nothing on disk and no window."""

import pytest

from tracker.commands.import_result import ImportResult
from tracker.commands.importing import Import
from tracker.engine.timeline import Timeline
from tracker.engine.unique_names import namesake
from tracker.errors import RuleError
from tracker.games.apocrypha.model.ability import Ability, Inflict, Recover
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.character import Character, Keyword, Mark
from tracker.games.apocrypha.model.stat_block import Adversary, Trait
from tracker.games.apocrypha.model.tiers import Tier
from tracker.games.apocrypha.quickline.grammar import GRAMMAR


def character(name, keywords=None, hope=2):
    keywords = [Keyword(name=key, modifier=value) for key, value in (keywords or {}).items()]
    return Character(name=name, hope=hope, keywords=keywords)


def adversary(name, tier=Tier.STANDARD, keywords=None, **fields):
    keywords = [Trait(name=key, modifier=value) for key, value in (keywords or {}).items()]
    return Adversary.of_tier(name, tier).but(keywords=keywords, **fields)


TAMSIN = character("Tamsin Reed", {"Boar Spear": 2, "Reads the River": 1, "Owed a Favour": 1})
EMILE = character("Émile Dray", {"Silver Tongue": 2, "Keeps the Lamp": 1})
KNIGHT = adversary(
    "The Rust Knight",
    Tier.MAJOR,
    {"Flaking Plate": 3, "Notched Sword": 2, "Old Vow": 2, "Grim Patience": 2},
    abilities=[
        Ability(name="Shove", cost=1, effects=[Inflict(mark=Mark.LIGHT)]),
        Ability(name="Red Rain", cost=3, effects=[Inflict(mark="deep"), Inflict(mark="light")]),
        Ability(name="Mend", cost=2, effects=[Recover(amount=2)]),
        Ability(text="The gate falls", cost=1),
    ],
)
HOUND = adversary("Mire Hound", keywords={"Wet Fangs": 2, "Keen Nose": 1, "Tireless": 1})
RAT = adversary("Barge Rat", Tier.MINOR, {"Gnaws": 1, "Swarms": 2}, threshold=3)


class Evening(Timeline):
    """Difficulty and threshold: the knight 18 and 10, the hound 15 and 5, the rat 12 and 3."""

    def __init__(self, *creatures, fear=0):
        empty = Timeline(ApocryphaCampaign(name="Test", fear=fear))
        empty.run(Import(ImportResult(creatures or (TAMSIN, EMILE, KNIGHT, HOUND, RAT))))
        super().__init__(empty.now)

    def parse(self, line):
        return GRAMMAR.parse(self.now, line)

    def say(self, *lines, rolling=()):
        """Gives the last receipt. Dice that the lines leave out show the faces in `rolling`."""
        faces = iter(rolling)
        return [self.run(self.parse(line), lambda _: next(faces)) for line in lines][-1]

    def refusal(self, order):
        """Why a line or a command is refused, which must leave everything as it was."""
        before = self.now, list(self.log)
        with pytest.raises(RuleError) as refused:
            self.say(order) if isinstance(order, str) else self.run(order)
        assert (self.now, self.log) == before
        return str(refused.value)

    @property
    def tamsin(self):
        return self.now.party[0]

    @property
    def emile(self):
        return self.now.party[1]

    @property
    def labels(self):
        return [self.now.running.label(each) for each in self.now.combatants]

    def stat_block(self, name):
        return namesake(self.now.library, name)

    def foe(self, label):
        return self.now.combatants[self.labels.index(label)]

    def stress(self, label):
        """The points on each keyword, in the block's order."""
        return [each.stress for each in self.foe(label).block.keywords]


def fight(*lines, fear=0):
    """The knight, the hound and two rats on the table, and then `lines`."""
    evening = Evening(fear=fear)
    evening.say("add knight", "add hound", "add 2 rat", *lines)
    return evening
