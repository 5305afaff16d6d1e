"""What a search finds outside the log, each as a card that opens it."""

from functools import partial

from tracker.model.creature import Creature, StatBlock
from tracker.model.encounter import Encounter, PreparedEncounter
from tracker.model.person import Person
from tracker.model.story import ItemKey, Scene
from tracker.model.value import find
from tracker.recap.search import Match, search_campaign
from ui.context.game_context import AnyContext
from ui.context.game_editors import GameEditors
from ui.pages.people.cards import open_person
from ui.pages.sheets.notes import NotesSheet
from ui.pages.sheets.stat_block import BlockSheet
from ui.paint.row_card import RowCard
from ui.theme import Ink


def match_cards(context: AnyContext, editors: GameEditors, sought: str) -> list[RowCard]:
    return [
        RowCard(
            ("match", place),
            each.title,
            each.text,
            click=partial(_open, context, editors, each),
            badge=(each.kind, Ink.MUTED),
        )
        for place, each in enumerate(search_campaign(context.store.now, sought))
    ]


def _open(context: AnyContext, editors: GameEditors, found: Match) -> None:
    def open_notes(key: ItemKey | None) -> None:
        context.drawer.open(NotesSheet(context, editors, found.title, key))

    match subject := found.subject:
        case Person():
            open_person(context, subject)
        case StatBlock():
            context.drawer.open(BlockSheet(context, editors, subject))
        case Creature():
            context.drawer.open(editors.character_editor(subject))
        case Scene():
            open_notes(ItemKey.scene(subject.id))
        case PreparedEncounter():
            open_notes(ItemKey.encounter(subject.id))
        case Encounter():
            prepared = find(context.store.now.prepared, subject.prepared_id)
            open_notes(ItemKey.encounter((prepared or subject).id))
        case _:
            open_notes(None)
