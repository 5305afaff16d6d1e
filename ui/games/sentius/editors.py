"""What Sentius supplies to the Prepare and Party pages."""

from collections.abc import Callable

from tracker.games.sentius.blocks import Block, Npc, Vehicle
from tracker.games.sentius.body import Body, Side
from tracker.games.sentius.improvising import improvised
from tracker.games.sentius.person import Character, Person
from tracker.games.sentius.writing import skill_text, traits_of
from ui.games.sentius.hand import Hand
from ui.games.sentius.person_menus import armory
from ui.games.sentius.stepping_dice import SteppingDice
from ui.games.sentius.wording import dice_of, facts_of
from ui.shell.drawer import Sheet
from ui.shell.game_editors import BlockForm
from ui.shell.turns.fighter_card import Face, FighterCard
from ui.widgets.actions import Action, Items, Submenu
from ui.widgets.parts import Chip
from ui.widgets.profile_card import Passage, Profile


class SentiusEditors:
    def __init__(self, hand: Hand) -> None:
        self._hand = hand

    def block_form(self, block: Block | None) -> BlockForm:
        from ui.games.sentius.forms import StatBlockForm

        return StatBlockForm(block)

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
        lines = [facts_of(creature), dice_of(creature)]
        if isinstance(creature, Person):
            lines.append(" · ".join(map(skill_text, creature.skills)))
            lines.append(" · ".join(each.name for each in creature.weapons))
        return "\n".join(filter(None, lines))

    def character_editor(self, character: Character | None) -> Sheet:
        from ui.games.sentius.forms import FiguringEditor

        return FiguringEditor(self._hand.desk, character)

    def profile(self, character: Character) -> Profile:
        penalty, grit = character.wear.penalty, self._hand.now.house_rules.grit(character)
        state = [f"Wound penalty -{penalty}"] if penalty else []
        state += map(str, character.conditions)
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
                ("Dice", (Passage(dice_of(character), " · ".join(rolls), " · ".join(state)),)),
                ("Abilities", (Passage(text=abilities),)),
                ("Skills", tuple(Passage(text=each) for each in skills)),
                ("Weapons", tuple(weapons)),
                ("Notes", (Passage(text=character.notes),) if character.notes else ()),
            ),
        )

    def character_actions(self, character: Character) -> Items:
        weapons = armory(self._hand, character.id, character)
        return [Action("Rest the party", self._hand.ask_rest), Submenu("Give a weapon", weapons)]
