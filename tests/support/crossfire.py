"""The cast of Crossfire's worked examples, and a table to play them at."""

from tracker.commands.combatants import AddCombatants
from tracker.commands.import_result import ImportResult
from tracker.commands.importing import Import
from tracker.engine.timeline import Timeline
from tracker.games.crossfire.model.attack import Attack
from tracker.games.crossfire.model.campaign import CrossfireCampaign
from tracker.games.crossfire.model.character import Character
from tracker.games.crossfire.model.item import Item
from tracker.games.crossfire.model.stat_block import Monster
from tracker.games.crossfire.quickline.grammar import GRAMMAR
from tracker.model.participant import participants_of


def resisting(**percents):
    return [{"type": kind, "percent": percent} for kind, percent in percents.items()]


def monster(name, level=1, hp=20, ac=8, wc=17, dam=1, speed=0.2, exp=5, types="physical", **more):
    strike = Attack(name="Strike", skill="clawing", wc=wc, dam=dam, types=types.split())
    fields = {"level": level, "maxhp": hp, "ac": ac, "speed": speed, "exp": exp}
    return Monster(name=name, **{"attacks": [strike]} | fields | more)


def spell(dam, types, name="Spell", skill="sorcery", **more):
    return Attack(name=name, skill=skill, dam=dam, types=types.split(), **more)


SWORD = Attack(name="Sword", skill="one handed weapons", wc=14, dam=10, types=["physical", "fire"])
MAIL = Item(name="Mail", kind="armour", worn=True, iron=True)
ADA = Character(
    name="Ada",
    maxhp=30,
    ac=4,
    resistances=resisting(physical=30),
    stats={"strength": 16, "wisdom": 18},
    exp=5000,
    skills=[{"skill": "one handed weapons", "exp": 3000}, {"skill": "pyromancy", "exp": 2000}],
    god="Mostrai",
    inventory=[MAIL],
    attacks=[SWORD, spell(8, "magic fire", "Fireball", "pyromancy")],
)
ORC = monster("orc", speed=0.15)
SKELETON = monster(
    "skeleton", 3, 45, 7, 17, 6, 0.2, 35, "physical cold", resistances=resisting(fire=-100)
)
SCORPION = monster(
    "scorpion", 3, 30, 6, 14, 10, 0.1, 40, "physical poison", resistances=resisting(fire=100)
)
SLIME = monster("slime", 5, 40, 7, 11, 20, 0.2, 175, "acid")
REAPER = monster("reaper", 6, 50, 7, 9, 10, 0.3, 800, "drain")


class Table(Timeline):
    def __init__(self, *creatures, **house_rules):
        super().__init__(CrossfireCampaign(name="Test", house_rules=house_rules))
        self.run(Import(ImportResult(creatures)))
        for entry in self.now.library:
            self.run(AddCombatants(entry.id))

    def __getitem__(self, label):
        return next(each.creature for each in participants_of(self.now) if each.label == label)

    def say(self, *lines):
        """Each line must give exactly the dice that its rule draws."""
        for line in lines:
            order = GRAMMAR.parse(self.now, line)
            receipt = self.run(order)
            assert receipt.faces == getattr(order, "faces", ()), line
        return receipt

    def conditions(self, label):
        return [str(each) for each in self[label].conditions]

    @property
    def order(self):
        labels = {each.id: each.label for each in participants_of(self.now)}
        return [labels[each.id] for each in self.now.running.round.slots if not each.done]
