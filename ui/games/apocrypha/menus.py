"""The menus of the cards."""

from collections.abc import Sequence
from functools import partial

from tracker.core.commands.party import RemoveCharacter
from tracker.games.apocrypha.ability import Recover
from tracker.games.apocrypha.attempt import KeywordOf, Situation
from tracker.games.apocrypha.campaign import Foe
from tracker.games.apocrypha.character import Character, Keyword, Mark
from tracker.games.apocrypha.commands.by_hand import SetMark
from tracker.games.apocrypha.commands.fear import FearSpend, InflictStress
from tracker.games.apocrypha.commands.hope import CLEAR_COST, DECLARE_COST, ClearLight, Declare
from tracker.games.apocrypha.commands.recovery import ResolveDeep
from tracker.games.apocrypha.commands.revealing import RevealKeyword
from ui.games.apocrypha.gestures import Gestures
from ui.shell.table.combatant_actions import combatant_actions, position_action, secrecy_actions
from ui.widgets.actions import Action, Items, Submenu

_CLEAR = f"Clear light stress for {CLEAR_COST} Hope"
_RESOLVE = "Resolve deep stress"


def _on(character: Character, keyword: Keyword) -> KeywordOf:
    return KeywordOf(character_id=character.id, keyword=keyword.name)


def character_menu(gestures: Gestures, character: Character) -> Items:
    from ui.games.apocrypha.editors.character import CharacterEditor

    desk, encounter = gestures.desk, gestures.now.encounter

    def lifting(mark: Mark, command: type[ClearLight | ResolveDeep]) -> Items:
        return [
            Action(each.name, partial(gestures.narrated, partial(command, _on(character, each))))
            for each in character.keywords
            if mark in each.marks
        ]

    def declare(text: str) -> None:
        gestures.run(Declare(character.id, text))

    question = f"What does {character.name} declare to be true?"
    where = encounter.position_of(character.id) if encounter else ""
    return [
        Submenu(_CLEAR, lifting(Mark.LIGHT, ClearLight)),
        Action(
            f"Declare something for {DECLARE_COST} Hope…",
            partial(desk.footer.ask, question, declare),
            enabled=character.hope >= DECLARE_COST,
        ),
        Submenu(_RESOLVE, lifting(Mark.DEEP, ResolveDeep)),
        None,
        position_action(desk, character.id, character.name, where),
        Action("Edit…", lambda: desk.drawer.open(CharacterEditor(desk, character))),
        Action("Remove from the party", partial(desk.store.run, RemoveCharacter(character.id))),
    ]


def keyword_menu(gestures: Gestures, character: Character, keyword: Keyword) -> Items:
    on = _on(character, keyword)
    actions: list[Action | None] = []
    for mark in Mark:
        spend = FearSpend.on(mark)
        if mark in keyword.marks:
            title, command = (_CLEAR, ClearLight) if mark is Mark.LIGHT else (_RESOLVE, ResolveDeep)
            actions += [
                Action(title, partial(gestures.narrated, partial(command, on))),
                Action(f"Remove the {mark} mark", partial(gestures.run, SetMark(on, mark, False))),
            ]
        else:
            actions += [
                Action(
                    f"{spend.title} {price}",
                    partial(gestures.narrated, partial(InflictStress, on, mark, free)),
                )
                for free, price in ((False, f"for {spend.cost} Fear"), (True, "as a consequence"))
            ]
        actions.append(None)
    return actions[:-1]


def show_details(gestures: Gestures, foes: Sequence[Foe]) -> None:
    from ui.games.apocrypha.editors.details import DetailsSheet

    gestures.desk.drawer.open(DetailsSheet(foes[0].block, partial(_edit, gestures, foes)))


def _edit(gestures: Gestures, foes: Sequence[Foe]) -> None:
    gestures.desk.edit_copies(foes)


def card_menu(gestures: Gestures, foes: Sequence[Foe]) -> Items:
    label = gestures.now.running.label
    group = secrecy_actions(gestures.desk, foes)
    each_copy = [Submenu(label(foe), copy_menu(gestures, foe)) for foe in foes]
    return [
        Action("Description and notes", partial(show_details, gestures, foes)),
        Action("Edit…", partial(_edit, gestures, foes)),
        None,
        Submenu("Keywords the players know", _known_keywords(gestures, foes)),
        *([*group, None, *each_copy] if len(foes) > 1 else each_copy[0].items),
    ]


def _known_keywords(gestures: Gestures, foes: Sequence[Foe]) -> Items:
    ids = tuple(each.id for each in foes)
    return [
        Action(
            k.name,
            partial(gestures.run, RevealKeyword(ids, k.name, not k.revealed)),
            checked=k.revealed,
        )
        for k in foes[0].block.keywords
    ]


def copy_menu(gestures: Gestures, foe: Foe) -> Items:
    def react() -> None:
        gestures.hand.choose_target(foe.id, None)
        gestures.hand.choose(situation=Situation.REACTING)

    reacting = Action("Roll a reaction to it", react, enabled=foe.standing)
    return [reacting, *combatant_actions(gestures.desk, foe)]


def ability_menu(gestures: Gestures, foe: Foe, index: int) -> Items:
    use = partial(gestures.use_ability, foe.id, index)
    recovers = any(isinstance(each, Recover) for each in foe.block.abilities[index].effects)
    stressed = [each.name for each in foe.block.keywords if each.stress and recovers]
    return [
        Action("Use", use),
        *(Action(f"Use, recovering {name} first", partial(use, name)) for name in stressed),
    ]
