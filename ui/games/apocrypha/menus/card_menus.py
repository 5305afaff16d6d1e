"""The menus of the cards."""

from collections.abc import Sequence
from functools import partial

from tracker.commands.party import Bench
from tracker.games.apocrypha.commands.by_hand import SetMark
from tracker.games.apocrypha.commands.fear import FearSpend, InflictStress
from tracker.games.apocrypha.commands.hope import CLEAR_COST, DECLARE_COST, ClearLight, Declare
from tracker.games.apocrypha.commands.progression import ShortenKeyword
from tracker.games.apocrypha.commands.recovery import ResolveDeep
from tracker.games.apocrypha.commands.revealing import RevealKeyword
from tracker.games.apocrypha.model.ability import Recover
from tracker.games.apocrypha.model.attempt import KeywordOf, Situation
from tracker.games.apocrypha.model.campaign import ApocryphaCombatant
from tracker.games.apocrypha.model.character import Character, Keyword, Mark
from tracker.games.apocrypha.public_view import as_seen
from ui.games.apocrypha.menus.gestures import Gestures
from ui.pictures.actions import portrait_actions
from ui.play.combatant_actions import (
    combatant_actions,
    kind_actions,
    position_action,
)
from ui.play.conditions import condition_actions
from ui.widgets.actions import Action, Items, Submenu

_CLEAR = f"Clear light stress for {CLEAR_COST} Hope"
_RESOLVE = "Resolve deep stress"


def character_menu(gestures: Gestures, character: Character) -> Items:
    from ui.games.apocrypha.editors.character import CharacterEditor

    context, encounter = gestures.context, gestures.now.encounter

    def lifting(mark: Mark, command: type[ClearLight | ResolveDeep]) -> Items:
        return [
            Action(
                each.name,
                partial(gestures.narrated, partial(command, KeywordOf.of(character, each))),
            )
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
            partial(context.footer.ask, question, declare),
            enabled=character.hope >= DECLARE_COST,
        ),
        Submenu(_RESOLVE, lifting(Mark.DEEP, ResolveDeep)),
        None,
        Submenu("Conditions", condition_actions(context, [character.id])),
        position_action(context, character.id, character.name, where),
        Action("Edit…", lambda: context.drawer.open(CharacterEditor(context, character))),
        *portrait_actions(context, character),
        Action("Bench", partial(context.store.try_apply, Bench(character.id))),
    ]


def keyword_menu(gestures: Gestures, character: Character, keyword: Keyword) -> Items:
    on = KeywordOf.of(character, keyword)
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
    return [*actions, Action("Short name…", partial(_ask_short_name, gestures, on))]


def _ask_short_name(gestures: Gestures, on: KeywordOf) -> None:
    was = gestures.now.character(on.character_id).keyword(on.keyword).short_name
    gestures.context.footer.ask(
        "What is it called on a crowded card?",
        lambda text: gestures.run(ShortenKeyword(on, text)),
        was,
    )


def show_details(gestures: Gestures, combatants: Sequence[ApocryphaCombatant]) -> None:
    from ui.games.apocrypha.editors.details import DetailsSheet

    gestures.context.drawer.open(
        DetailsSheet(combatants[0].block, partial(gestures.context.edit_combatants, combatants))
    )


def card_menu(gestures: Gestures, combatants: Sequence[ApocryphaCombatant]) -> Items:
    label = gestures.now.running.label
    group = kind_actions(gestures.context, combatants)
    submenus = [
        Submenu(label(combatant), combatant_menu(gestures, combatant)) for combatant in combatants
    ]
    return [
        Action("Description and notes", partial(show_details, gestures, combatants)),
        Action("Edit…", partial(gestures.context.edit_combatants, combatants)),
        None,
        Submenu("Keywords the players know", _known_keywords(gestures, combatants)),
        *([*group, None, *submenus] if len(combatants) > 1 else submenus[0].items),
    ]


def _known_keywords(gestures: Gestures, combatants: Sequence[ApocryphaCombatant]) -> Items:
    ids = tuple(each.id for each in combatants)
    return [
        Action(
            k.name,
            partial(gestures.run, RevealKeyword(ids, k.name, not k.revealed)),
            checked=k.revealed,
        )
        for k in combatants[0].block.keywords
    ]


def combatant_menu(gestures: Gestures, combatant: ApocryphaCombatant) -> Items:
    def react() -> None:
        gestures.draft.choose_target(combatant.id, None)
        gestures.draft.choose(situation=Situation.REACTING)

    reacting = Action("Roll a reaction to it", react, enabled=combatant.standing)
    conditions = Submenu("Conditions", condition_actions(gestures.context, [combatant.id]))
    seen = as_seen(gestures.now, combatant)
    return [reacting, conditions, *combatant_actions(gestures.context, combatant, seen)]


def ability_menu(gestures: Gestures, combatant: ApocryphaCombatant, index: int) -> Items:
    use = partial(gestures.use_ability, combatant.id, index)
    recovers = any(isinstance(each, Recover) for each in combatant.block.abilities[index].effects)
    stressed = [each.name for each in combatant.block.keywords if each.stress and recovers]
    return [
        Action("Use", use),
        *(Action(f"Use, recovering {name} first", partial(use, name)) for name in stressed),
    ]
