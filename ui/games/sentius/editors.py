"""What Sentius supplies to the Prepare and Party pages."""

from collections.abc import Callable
from functools import partial

from pydantic import Field
from PySide6.QtCore import QObject, Signal

from tracker.core.value import Value
from tracker.games.sentius.armory import ARMORY
from tracker.games.sentius.blocks import Block, Npc, Vehicle
from tracker.games.sentius.body import Body, Pool, Side
from tracker.games.sentius.commands.by_hand import Equip
from tracker.games.sentius.commands.recovery import Rest
from tracker.games.sentius.improvising import improvised
from tracker.games.sentius.person import Character, Person
from tracker.games.sentius.writing import skill_text, traits_of
from ui.games.sentius.faces import facts_of
from ui.games.sentius.hand import Hand
from ui.games.sentius.stepping_dice import SteppingDice
from ui.shell.game_editors import BlockForm
from ui.shell.turns.editors import GeneratedBlockForm, GeneratedCharacterEditor
from ui.shell.turns.fighter_card import Face, FighterCard
from ui.widgets.actions import Action, Items, Submenu
from ui.widgets.fields import watch
from ui.widgets.parts import Chip
from ui.widgets.profile_card import Passage, Profile
from ui.widgets.value_form import ValueForm


class _Either(Value):
    block: Block = Field(title="Kind")


class NewBlockForm(QObject):
    """Only a new block can still become either a combatant or a vehicle."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.widget = ValueForm(_Either)
        self.setParent(self.widget)
        watch(self.widget, self.changed.emit)

    def block(self) -> Block:
        either: _Either = self.widget.value()
        return either.block

    def hints(self, in_play: bool) -> str:
        return _hints(self.block())


class SentiusEditors:
    def __init__(self, hand: Hand) -> None:
        self._hand = hand

    def block_form(self, block: Block | None) -> BlockForm:
        return GeneratedBlockForm(type(block), block, _hints) if block else NewBlockForm()

    def block_card(self, block: Block) -> FighterCard:
        arms = block.arms if isinstance(block, Npc) else ()
        chips = tuple(Chip(each.name, lambda: None, tip=", ".join(each.details)) for each in arms)
        dice = SteppingDice(block.name, block, block, self._hand.now.house_rules.short_ladder)
        return FighterCard(0, block.name, Face(facts_of(block), extra=dice, conditions=chips))

    def filters(self) -> dict[str, Callable[[Block], bool]]:
        return {
            "Enemies": lambda block: isinstance(block, Npc) and block.side is Side.ENEMY,
            "Allies": lambda block: isinstance(block, Npc) and block.side is Side.ALLY,
            "Vehicles": lambda block: isinstance(block, Vehicle),
        }

    def improvisations(self, name: str) -> dict[str, Block]:
        return improvised(name)

    def outline(self, creature: Body) -> str:
        lines = [facts_of(creature), _dice(creature)]
        if isinstance(creature, Person):
            lines.append(" · ".join(map(skill_text, creature.skills)))
            lines.append(" · ".join(each.name for each in creature.weapons))
        return "\n".join(filter(None, lines))

    def character_editor(self, character: Character | None) -> GeneratedCharacterEditor:
        return GeneratedCharacterEditor(self._hand.desk, Character, character)

    def profile(self, character: Character) -> Profile:
        penalty, grit = character.wear.penalty, self._hand.now.house_rules.grit(character)
        state = [*[f"Wound penalty -{penalty}"] * bool(penalty), *map(str, character.conditions)]
        rolls = [
            f"Initiative {character.initiative.notation}",
            f"Grit {grit}",
            *traits_of(character),
        ]
        abilities = " · ".join(f"{name.title()} +{bonus}" for name, bonus in character.abilities)
        skills = (f"{skill_text(each)} ({each.rank.notation})" for each in character.skills)
        weapons = (Passage(each.name, ", ".join(each.details)) for each in character.arms)
        return Profile(
            facts_of(character),
            (
                ("Dice", (Passage(_dice(character), " · ".join(rolls), " · ".join(state)),)),
                ("Abilities", (Passage(text=abilities),)),
                ("Skills", tuple(Passage(text=each) for each in skills)),
                ("Weapons", tuple(weapons)),
                ("Notes", (Passage(text=character.notes),) if character.notes else ()),
            ),
        )

    def character_actions(self, character: Character) -> Items:
        hand, owned = self._hand, {each.name for each in character.weapons}
        rest = partial(hand.ask, "How many days of rest?", lambda days: hand.do(Rest(days)))
        armory = [
            Action(each.name, partial(hand.do, Equip(character.id, each)))
            for each in ARMORY
            if each.name not in owned
        ]
        return [Action("Rest the party", rest), Submenu("Give a weapon", armory)]


def _dice(body: Body) -> str:
    def left(pool: Pool) -> str:
        worn = f" of {body.most(pool)}" * (body.left(pool) < body.most(pool))
        return f"{pool} {body.armor if pool is Pool.ARMOR else body.left(pool)}{worn}"

    return " · ".join(map(left, body.pools))


def _hints(block: Block) -> str:
    if block.armor_rating and not block.armor_die:
        return "An Armor Rating counts only with an armor die: light is 2/d6, and heavy 5/d10."
    if isinstance(block, Vehicle):
        return ""
    trained = {each.name.casefold() for each in block.skills}
    unskilled = (each for each in block.weapons if each.skill.casefold() not in trained)
    return " ".join(f"{each.name} is used with {each.skill}, untrained." for each in unskilled)
