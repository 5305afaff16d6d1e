"""What Ogre Dust supplies to the Prepare and Party pages."""

from collections.abc import Callable

from tracker.engine.unique_names import namesake
from tracker.games.ogre_dust.formats.writing import attack_text, hook_text
from tracker.games.ogre_dust.model.attack import Attack
from tracker.games.ogre_dust.model.attributes import Attribute, Harm
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.character import Hero
from tracker.games.ogre_dust.model.creature import OgreCreature
from tracker.games.ogre_dust.model.hooks import GiveStatus, Summon
from tracker.games.ogre_dust.model.stat_block import Monster
from tracker.words import natural_key
from ui.context.drawer import Sheet
from ui.context.game_context import GameContext
from ui.context.game_editors import SHEET_NOTES
from ui.games.ogre_dust.cards.content import facts, plain_content
from ui.games.ogre_dust.editors.advancement import advancement
from ui.games.ogre_dust.editors.definitions import definition_actions
from ui.paint.profile_card import Passage, Profile
from ui.play.editors import CharacterEditor, GeneratedBlockForm, character_form
from ui.play.participant_card import ParticipantCard
from ui.widgets.actions import Items

_RANKS = {"Rabble": (1, 20, 6), "Fighter": (1, 40, 10), "Brute": (3, 60, 16)}
"""The level, Meat and damage of an improvised block."""


class OgreEditors:
    def __init__(self, context: GameContext[OgreCampaign]) -> None:
        self._context = context

    def block_form(self, block: Monster | None) -> GeneratedBlockForm:
        return GeneratedBlockForm(Monster, block, self._hints)

    def block_card(self, block: Monster) -> ParticipantCard:
        return ParticipantCard(0, block.name, plain_content(block), block)

    def filters(self) -> dict[str, Callable[[Monster], bool]]:
        return {
            "Level 1": lambda block: block.level == 1,
            "Level 2": lambda block: block.level == 2,
            "Level 3 and up": lambda block: block.level >= 3,
        }

    def improvisations(self, name: str) -> dict[str, Monster]:
        return {
            rank: Monster(
                name=name,
                level=level,
                meat=meat,
                bone=meat - 10,
                strike=2,
                protection=meat // 20,
                attacks=(Attack(name="Blow", damage=(Harm(amount=damage),)),),
            )
            for rank, (level, meat, damage) in _RANKS.items()
        }

    def outline(self, creature: OgreCreature) -> str:
        passages = (*_attacks(creature), *_hooks(creature))
        lines = (f"{each.lead}: {each.text}" for each in passages)
        return "\n".join([f"{creature.maxima} · {facts(creature)}", *lines])

    def character_editor(self, character: Hero | None) -> Sheet:
        return CharacterEditor(self._context, character_form(Hero, character), character)

    def profile(self, character: Hero) -> Profile:
        trouble = ", ".join(filter(None, [character.state, *map(str, character.conditions)]))
        points = (f"{a.label} {character.left(a)}/{character.most(a)}" for a in Attribute)
        attributes = Passage(" · ".join(points), alarm=trouble)
        unarmed = Passage(text="None yet. Edit the character to add one.")
        return Profile(
            " · ".join(filter(None, [character.class_name, facts(character)])),
            (
                ("Attributes", (attributes,)),
                ("Attacks", _attacks(character) or (unarmed,)),
                ("Powers and hooks", _hooks(character)),
                (SHEET_NOTES, (Passage(text=character.notes),) if character.notes else ()),
            ),
        )

    def character_actions(self, character: Hero) -> Items:
        return [*advancement(self._context, character), None, *definition_actions(self._context)]

    def _hints(self, block: Monster) -> str:
        now = self._context.store.now
        effects = [effect for hook in block.hooks for effect in hook.effects]
        statuses = {dose.name for attack in block.attacks for dose in attack.statuses}
        statuses |= {each.status for each in effects if isinstance(each, GiveStatus)}
        undefined = (
            name
            for name in statuses
            if now.definitions.status(name) not in now.definitions.statuses
        )
        summoned = (each.creature for each in effects if isinstance(each, Summon))
        hints = [
            *["It has no attack."] * (not block.attacks),
            *(
                f"{name} is not among the statuses, so it does nothing."
                for name in sorted(undefined, key=natural_key)
            ),
            *(
                f"The library has no {n} to summon."
                for n in summoned
                if not namesake(now.library, n)
            ),
        ]
        return " ".join(hints)


def _attacks(creature: OgreCreature) -> tuple[Passage, ...]:
    return tuple(Passage(each.name, attack_text(each)) for each in creature.attacks)


def _hooks(creature: OgreCreature) -> tuple[Passage, ...]:
    return tuple(Passage(each.name, hook_text(each)) for each in creature.hooks)
