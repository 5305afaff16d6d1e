"""What Crossfire supplies to the Prepare and Party pages."""

from collections.abc import Callable

from tracker.games.crossfire.formats import wording
from tracker.games.crossfire.model.attack import Attack
from tracker.games.crossfire.model.campaign import Anyone, CrossfireCampaign
from tracker.games.crossfire.model.character import Character
from tracker.games.crossfire.model.stat_block import Monster, Reminder
from tracker.games.crossfire.rules.improvising import improvised
from tracker.model.encounter import Combatant
from tracker.model.participant import Participant
from tracker.words import listed
from ui.context.game_context import GameContext
from ui.context.game_editors import SHEET_NOTES
from ui.games.crossfire.cards.content import content_of
from ui.games.crossfire.editors.monster_form import MonsterForm
from ui.games.crossfire.menus.card_menus import Menus
from ui.paint.profile_card import Passage, Profile
from ui.play.editors import CharacterEditor, character_form
from ui.play.participant_card import ParticipantCard
from ui.widgets.actions import Items

_OUTLINED = 4


class CrossfireEditors:
    def __init__(self, context: GameContext[CrossfireCampaign], menus: Menus) -> None:
        self._context, self._menus = context, menus

    def block_form(self, block: Monster | None) -> MonsterForm:
        return MonsterForm(block)

    def block_card(self, block: Monster) -> ParticipantCard:
        who: Participant[Anyone] = Participant(0, block, block.name, Combatant(id=0, block=block))
        return ParticipantCard(
            0, block.name, content_of(who, block, self._menus, lambda *_: None), block
        )

    def filters(self) -> dict[str, Callable[[Monster], bool]]:
        return {
            "Level 1–4": lambda block: block.level < 5,
            "Level 5–14": lambda block: 5 <= block.level < 15,
            "Level 15+": lambda block: block.level >= 15,
            "Undead": lambda block: block.undead,
            "Casters": lambda block: any(each.is_spell for each in block.attacks),
        }

    def improvisations(self, name: str) -> dict[str, Monster]:
        return {f"Level {level}": improvised(name, level) for level in (1, 3, 6, 10)}

    def outline(self, creature: Anyone) -> str:
        resists = wording.resistances(creature)
        monster = creature if isinstance(creature, Monster) else None
        others: list[Attack | Reminder] = [
            *creature.attacks[_OUTLINED:],
            *(monster.reminders if monster else ()),
        ]
        more, loot = listed(each.name for each in others), wording.loot(monster) if monster else ""
        lines = [
            f"{wording.facts(creature)} · {creature.hp} hp · {creature.exp:,} exp",
            *(wording.attack_line(creature, each) for each in creature.attacks[:_OUTLINED]),
            more and f"Also {more}",
            resists and f"Resists {resists}",
            loot and f"May drop {loot}",
        ]
        return "\n".join(filter(None, lines))

    def character_editor(self, character: Character | None) -> CharacterEditor:
        return CharacterEditor(self._context, character_form(Character, character), character)

    def profile(self, character: Character) -> Profile:
        facts = [
            wording.facts(character),
            f"{character.hp} of {character.most_hp} hp",
            wording.traits(character),
            f"follows {character.god}" if character.god else "",
        ]
        troubles = ", ".join([*["Dead"] * character.out, *map(str, character.conditions)])
        attacks = (Passage(a.name, wording.attack_figures(character, a)) for a in character.attacks)
        skills = "\n".join(wording.skill_lines(character))
        items = (f"{each}" + " (worn)" * each.worn for each in character.inventory)
        return Profile(
            " · ".join(filter(None, facts)),
            (
                ("Stats", (Passage(text=wording.stat_line(character), alarm=troubles),)),
                ("Attacks", tuple(attacks)),
                ("Resistances", _passage(wording.resistances(character))),
                ("Experience", (Passage(f"{character.exp:,} overall", skills),)),
                ("Inventory", _passage(", ".join(items))),
                (SHEET_NOTES, _passage(character.notes)),
            ),
        )

    def character_actions(self, character: Character) -> Items:
        return self._menus.of_character(character)


def _passage(text: str) -> tuple[Passage, ...]:
    return (Passage(text=text),) if text else ()
