"""What Ogre Dust supplies to the Prepare and Party pages."""

from collections.abc import Callable

from tracker.core.roster import namesake
from tracker.games.ogre_dust.attacks import Attack
from tracker.games.ogre_dust.attributes import Attribute, Harm
from tracker.games.ogre_dust.body import Body, Hero, Monster
from tracker.games.ogre_dust.campaign import OgreCampaign
from tracker.games.ogre_dust.hooks import Affliction, Summon
from tracker.games.ogre_dust.writing import attack_text, hook_text
from ui.games.ogre_dust.advancement import advancement
from ui.games.ogre_dust.cards import facts, plain_face
from ui.games.ogre_dust.lore_sheets import lore_actions
from ui.shell.desk import Desk
from ui.shell.drawer import Sheet
from ui.shell.turns.editors import CharacterEditor, GeneratedBlockForm
from ui.shell.turns.fighter_card import FighterCard
from ui.widgets.actions import Items
from ui.widgets.profile_card import Passage, Profile
from ui.widgets.value_form import ValueForm

_RANKS = {"Rabble": (1, 20, 6), "Fighter": (1, 40, 10), "Brute": (3, 60, 16)}
"""The level, Meat and damage of an improvised block."""


class OgreEditors:
    def __init__(self, desk: Desk[OgreCampaign]) -> None:
        self._desk = desk

    def block_form(self, block: Monster | None) -> GeneratedBlockForm:
        return GeneratedBlockForm(Monster, block, self._hints)

    def block_card(self, block: Monster) -> FighterCard:
        return FighterCard(0, block.name, plain_face(block))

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

    def outline(self, creature: Body) -> str:
        passages = (*_attacks(creature), *_hooks(creature))
        lines = (f"{each.lead}: {each.text}" for each in passages)
        return "\n".join([f"{creature.figures} · {facts(creature)}", *lines])

    def character_editor(self, character: Hero | None) -> Sheet:
        return CharacterEditor(self._desk, ValueForm(Hero, character), character)

    def profile(self, character: Hero) -> Profile:
        trouble = ", ".join(filter(None, [character.state, *map(str, character.statuses)]))
        points = (f"{a.label} {character.left(a)}/{character.most(a)}" for a in Attribute)
        attributes = Passage(" · ".join(points), alarm=trouble)
        unarmed = Passage(text="None yet. Edit the character to add one.")
        return Profile(
            " · ".join(filter(None, [character.class_name, facts(character)])),
            (
                ("Attributes", (attributes,)),
                ("Attacks", _attacks(character) or (unarmed,)),
                ("Powers and hooks", _hooks(character)),
                ("Notes", (Passage(text=character.notes),) if character.notes else ()),
            ),
        )

    def character_actions(self, character: Hero) -> Items:
        return [*advancement(self._desk, character), None, *lore_actions(self._desk)]

    def _hints(self, block: Monster) -> str:
        now = self._desk.store.now
        effects = [effect for hook in block.hooks for effect in hook.effects]
        statuses = {dose.name for attack in block.attacks for dose in attack.statuses}
        statuses |= {each.status for each in effects if isinstance(each, Affliction)}
        undefined = (name for name in statuses if now.lore.status(name) not in now.lore.statuses)
        summoned = (each.creature for each in effects if isinstance(each, Summon))
        hints = [
            *["It has no attack."] * (not block.attacks),
            *(
                f"{name} is not among the statuses, so it does nothing."
                for name in sorted(undefined)
            ),
            *(
                f"The library has no {n} to summon."
                for n in summoned
                if not namesake(now.library, n)
            ),
        ]
        return " ".join(hints)


def _attacks(body: Body) -> tuple[Passage, ...]:
    return tuple(Passage(each.name, attack_text(each)) for each in body.attacks)


def _hooks(body: Body) -> tuple[Passage, ...]:
    return tuple(Passage(each.name, hook_text(each)) for each in body.hooks)
