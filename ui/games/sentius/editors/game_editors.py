"""What Sentius supplies to the Prepare and Party pages."""

from collections.abc import Callable
from functools import partial

from tracker.games.sentius.commands.owning import OwnVehicle
from tracker.games.sentius.formats.writing import skill_text, traits_of
from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.character import Character
from tracker.games.sentius.model.creature import SentiusCreature, Side
from tracker.games.sentius.model.stat_block import Block, Npc, Vehicle
from tracker.games.sentius.model.weapons import Weapon
from tracker.games.sentius.rules.improvising import improvised
from ui.context.drawer import Sheet
from ui.context.game_editors import SHEET_NOTES, BlockForm
from ui.games.sentius.cards.stepping_dice import SteppingDice
from ui.games.sentius.cards.wording import dice_of, facts_of
from ui.games.sentius.draft import SentiusDraft
from ui.games.sentius.menus.being import armory
from ui.paint.parts import Chip
from ui.paint.profile_card import Passage, Profile
from ui.play.card_content import CardContent
from ui.play.participant_card import ParticipantCard
from ui.widgets.actions import Action, Items, Submenu


class SentiusEditors:
    def __init__(self, draft: SentiusDraft) -> None:
        self._draft = draft

    def block_form(self, block: Block | None) -> BlockForm:
        from ui.games.sentius.editors.forms import StatBlockForm

        return StatBlockForm(block)

    def block_card(self, block: Block) -> ParticipantCard:
        arms = block.arms if isinstance(block, Npc) else ()
        powers = block.powers if isinstance(block, Npc) else ()
        chips = tuple(Chip(e.name, lambda: None, tip=", ".join(e.details)) for e in arms + powers)
        dice = SteppingDice(block.name, block, block, self._draft.now.house_rules.short_ladder)
        return ParticipantCard(
            0, block.name, CardContent(facts_of(block), extra=dice, conditions=chips), block
        )

    def filters(self) -> dict[str, Callable[[Block], bool]]:
        return {
            "Enemies": lambda block: isinstance(block, Npc) and block.side is Side.ENEMY,
            "Allies": lambda block: isinstance(block, Npc) and block.side is Side.ALLY,
            "Casters": lambda block: isinstance(block, Npc) and bool(block.powers),
            "Vehicles": lambda block: isinstance(block, Vehicle),
        }

    def improvisations(self, name: str) -> dict[str, Block]:
        return improvised(name)

    def outline(self, creature: SentiusCreature) -> str:
        lines = [facts_of(creature), dice_of(creature)]
        if isinstance(creature, Being):
            lines.append(" · ".join(map(skill_text, creature.skills)))
            lines.append(" · ".join(each.name for each in creature.weapons))
            lines.append(" · ".join(each.name for each in creature.powers))
        return "\n".join(filter(None, lines))

    def in_full(self, creature: SentiusCreature) -> str:
        lines = [facts_of(creature)]
        if isinstance(creature, Being):
            lines += [
                f"Initiative {creature.initiative.notation}",
                " · ".join(f"{name.title()} +{bonus}" for name, bonus in creature.abilities),
                " · ".join(f"{skill_text(e)} ({e.rank.notation})" for e in creature.skills),
                *(f"{each.name}: {', '.join(each.details)}" for each in creature.arms),
                " · ".join(f"{pool} {creature.most(pool)}" for pool in creature.casting_pools),
                *(f"{each.name}: {', '.join(each.details)}" for each in creature.powers),
            ]
        return "\n".join(filter(None, lines))

    def character_editor(self, character: Character | None) -> Sheet:
        from ui.games.sentius.editors.forms import FiguringEditor

        return FiguringEditor(self._draft.context, character)

    def profile(self, character: Character) -> Profile:
        penalty, grit = character.wear.penalty, self._draft.now.house_rules.grit(character)
        state = [f"Wound penalty -{penalty}"] if penalty else []
        state += map(str, character.conditions)
        rolls = [
            f"Initiative {character.initiative.notation}",
            f"Grit {grit}",
            *traits_of(character),
        ]
        abilities = " · ".join(f"{name.title()} +{bonus}" for name, bonus in character.abilities)
        skills = (f"{skill_text(each)} ({each.rank.notation})" for each in character.skills)
        weapons = (Passage(_as_carried(character, e), ", ".join(e.details)) for e in character.arms)
        powers = (Passage(each.name, ", ".join(each.details)) for each in character.powers)
        return Profile(
            facts_of(character),
            (
                ("Dice", (Passage(dice_of(character), " · ".join(rolls), " · ".join(state)),)),
                ("Abilities", (Passage(text=abilities),)),
                ("Skills", tuple(Passage(text=each) for each in skills)),
                ("Weapons", tuple(weapons)),
                ("Powers", tuple(powers)),
                (SHEET_NOTES, (Passage(text=character.notes),) if character.notes else ()),
            ),
        )

    def character_actions(self, character: Character) -> Items:
        weapons = armory(self._draft, character.id, character)
        now = self._draft.now
        vehicles = [
            Action(each.name, partial(self._draft.run, OwnVehicle(each.id)))
            for each in now.library
            if isinstance(each, Vehicle) and not now.owns(each)
        ]
        return [
            Action("Rest the party", self._draft.ask_rest),
            Submenu("Give a weapon", weapons),
            Submenu("Give the party a vehicle", vehicles),
        ]


def _as_carried(character: Character, weapon: Weapon) -> str:
    return weapon.name + f" ×{character.shots_left(weapon)}" * weapon.counted
