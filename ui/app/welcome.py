"""The first screen: ways to start a campaign, and the list of saved campaigns."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from tracker.api.game import AnyGame, GameInfo
from tracker.errors import UserError
from tracker.games import BLANK_RULESET, GAMES, OWN_GAME, RULESETS, load_game, load_ruleset_file
from tracker.model.campaign import UNNAMED
from tracker.storage import backups, catalog
from tracker.storage.errors import CampaignDamaged
from ui import theme
from ui.context.shortcuts import bind_keys
from ui.keymap import ActionId
from ui.pages.sheets.backups import dated
from ui.paint import parts
from ui.paint.canvas import Canvas
from ui.paint.card_view import CardView
from ui.paint.parts import Chip
from ui.paint.row_card import RowCard
from ui.paint.sketch import Sketch
from ui.theme import Ink
from ui.widgets.actions import Action, Items, menu_button
from ui.widgets.inputs import Choice
from ui.widgets.labels import button, heading, label
from ui.widgets.layouts import column, holding, row, scrolling

_WIDTH = 900
_TALL = 600
_GAP = 12
_NARROWEST_GAME = 150


class _GameCard(Struct, frozen=True):
    game: GameInfo
    chosen: bool
    click: Callable[[], object]

    def draw(self, sketch: Sketch) -> None:
        area = QRectF(12, 10, sketch.width - 24, 0)
        title = "✓ " * self.chosen + self.game.title
        used = sketch.paragraph(area, title, theme.STRONG, most_lines=2) + 3
        sketch.paragraph(area.translated(0, used), self.game.summary, theme.SMALL, Ink.MUTED, 3)
        height = 22 + 2 * theme.STRONG.line_height + 2 * theme.SMALL.line_height
        edge, fill = (Ink.SELECTION, Ink.CARD) if self.chosen else (Ink.LINE, None)
        sketch.close_card(height, edge, fill)
        whole = QRectF(0, 0, sketch.width, sketch.height)
        state = "chosen" * self.chosen
        sketch.region(whole, self.game.title, self.click, tip=self.game.credit, value=state)


class _Beginning(Struct, frozen=True):
    title: str
    detail: str
    token: parts.TokenStyle
    click: Callable[[], object]
    suggested: bool = False

    def draw(self, sketch: Sketch) -> None:
        sketch.shape(self.token.shape(QRectF(18, 22, 16, 16)), self.token.ink)
        sketch.text(QRectF(44, 16, sketch.width - 56, 28), self.title, theme.NAME)
        lines = 3 if sketch.width >= 270 else 4
        words = QRectF(18, 52, sketch.width - 36, 0)
        sketch.paragraph(words, self.detail, ink=Ink.MUTED, most_lines=lines)
        sketch.close_card(
            68 + lines * theme.BODY.line_height, Ink.SELECTION if self.suggested else Ink.LINE
        )
        sketch.region(QRectF(0, 0, sketch.width, sketch.height), self.title, self.click)


class Welcome(QWidget):
    chosen = Signal(object, object)
    """A campaign's path, and the files to import into it."""

    def __init__(self, appearance: Callable[[], Items]) -> None:
        super().__init__()
        self._game = next(iter(GAMES.values()))
        self.games = Canvas("Games", self._draw_games, grows=True)
        rulesets = {"Write your own": BLANK_RULESET} | {t: key for key, t in RULESETS.items()}
        self._ruleset = Choice("Ruleset", rulesets, BLANK_RULESET)
        self._ruleset.currentIndexChanged.connect(self._show_choice)
        self._rulesets = holding(row(label("Its rules", "muted"), self._ruleset, None))
        self.beginnings = Canvas("Ways to begin", self._draw_beginnings, grows=True)
        self.campaigns = CardView("Campaigns", gap=6)
        self.problem = label(role="refusal", wrap=True)
        self._remedy: Callable[[], object] | None = None
        self.remedy = button("", self._apply_remedy, "primary")
        self._none_yet = label(
            "None yet. Begin one above, and it is kept here, saved as you play.", "muted"
        )
        name = label("Dreadsheet", style=theme.Type(40, bold=True, serif=True))
        others = (
            button("Import a folder…", self._import_folder, "quiet", "Into a new campaign"),
            button("Open a file…", self._open_file, "quiet"),
            button("Unpack a zip…", self._unpack, "quiet"),
            menu_button("Appearance", appearance, "quiet"),
        )
        page = column(
            name,
            label("An encounter tracker for the table. Your eyes stay on the players.", "muted"),
            column(self.games, self._rulesets, self.beginnings, gap=_GAP, margins=(0, 0, 20, 6)),
            row((self.problem, 1), self.remedy, margins=(0, 0, 20, 0)),
            row(heading("Your campaigns"), None, *others, margins=(0, 0, 20, 0)),
            self._none_yet,
            (holding(column(self.campaigns, margins=(0, 0, 13, 0))), 1),
            gap=14,
        )
        middle = holding(page)
        middle.setMaximumWidth(_WIDTH)
        self._margins = row(None, (middle, _WIDTH), None, gap=0)
        self.setLayout(column(scrolling(self._margins)))
        bind_keys(self, lambda: [*appearance(), Action("Quit", self.window().close, ActionId.QUIT)])
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.complain(None)
        self._show_choice()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._margins.setContentsMargins(20, 28 if self.height() >= _TALL else 12, 0, 16)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter does what Space does, since no dice are waiting for it here."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return
        focused = self.focusWidget()
        if isinstance(focused, QPushButton):
            focused.click()
        elif isinstance(focused, Canvas | CardView) and (region := focused.pointer.focused):
            focused.pointer.activate(region)

    def refresh(self) -> None:
        cards = [*map(self._stored, catalog.listings()), *map(self._discarded, catalog.discarded())]
        self.campaigns.show_cards(cards)
        self._none_yet.setVisible(not cards)

    def complain(self, error: UserError | None) -> None:
        """Shows the error. For a damaged campaign, offers its newest good backup."""
        self.problem.setText(str(error or ""))
        self._remedy = None
        if isinstance(error, CampaignDamaged):
            if backup := backups.newest_good(error.path):
                self._remedy = partial(self._restore, error.path, backup)
                self.remedy.setText(f"Restore the backup of {dated(backup)}")
            else:
                self.problem.setText(f"{error} It has no backup that opens.")
        self.problem.setVisible(error is not None)
        self.remedy.setVisible(self._remedy is not None)

    def begin_with(self, files: Sequence[Path]) -> None:
        """Creates a campaign and imports these files into it."""
        self._begin(self._chosen_game(), files)

    def _begin(self, game: AnyGame, files: Sequence[Path]) -> None:
        campaign = game.new_campaign(UNNAMED)
        self._try(lambda: self.chosen.emit(catalog.create(game, campaign), files))

    def _chosen_game(self) -> AnyGame:
        return load_game(self._ruleset.value() if self._game is OWN_GAME else self._game.key)

    def _choose(self, game: GameInfo) -> None:
        self._game = game
        self._show_choice()

    def _show_choice(self) -> None:
        self._rulesets.setVisible(self._game is OWN_GAME)
        self.games.redraw()
        self.beginnings.redraw()

    def _draw_games(self, sketch: Sketch) -> None:
        across = max(1, min(len(GAMES), int((sketch.width + _GAP) // _NARROWEST_GAME)))
        pitch, top = (sketch.width + _GAP) // across, 0.0
        for place, game in enumerate(GAMES.values()):
            top = top if place % across or not place else sketch.height + _GAP
            card = _GameCard(game, game is self._game, partial(self._choose, game))
            area = QRectF(place % across * pitch, top, pitch - _GAP, 0)
            sketch.height = top + sketch.embed(card, area)

    def _draw_beginnings(self, sketch: Sketch) -> None:
        ways = self._ways_to_begin()
        pitch = (sketch.width + _GAP) // len(ways)
        for place, way in enumerate(ways):
            sketch.height = sketch.embed(way, QRectF(place * pitch, 0, pitch - _GAP, 0))

    def _ways_to_begin(self) -> list[_Beginning]:
        if self._game is OWN_GAME and self._ruleset.value() == BLANK_RULESET:
            form = "Name its counters, conditions, turns and rolls in a form, beside a live card."
            file = "One TOML file, which you or another GM wrote. The campaign keeps a copy."
            return [
                _Beginning("Write its rules", form, parts.HOPE, partial(self.begin_with, []), True),
                _Beginning(
                    "Open a ruleset", file, parts.FEAR, partial(self._try, self._open_ruleset)
                ),
            ]
        sample = "A party, a library and a fight ready to roll. The quickest way to see it all."
        empty = "Make characters and adversaries as you go, or draw on our starter library."
        files = "Your group's stat blocks and character sheets. Or drop their folder here."
        return [
            _Beginning(
                "Play the sample", sample, parts.HOPE, partial(self._try, self._sample), True
            ),
            _Beginning("Start empty", empty, parts.FEAR, partial(self.begin_with, [])),
            _Beginning("Import files", files, parts.FEAR, self._import),
        ]

    def _stored(self, listing: catalog.Listing) -> RowCard:
        chips = (
            Chip("Duplicate", partial(self._try, partial(catalog.duplicate, listing.path))),
            Chip(
                "Delete",
                partial(self._try, partial(catalog.discard, listing.path)),
                tip="It can be recovered",
            ),
        )
        opening = partial(self.chosen.emit, listing.path, [])
        return RowCard(
            listing.path, listing.name, _about(listing), opening, chips, tip=str(listing.path)
        )

    def _discarded(self, listing: catalog.Listing) -> RowCard:
        chips = (Chip("Recover", partial(self._try, partial(catalog.recover, listing.path))),)
        return RowCard(
            listing.path, listing.name, _about(listing), None, chips, ("deleted", Ink.MUTED)
        )

    def _try(self, action: Callable[[], object]) -> None:
        self.complain(None)
        try:
            action()
        except UserError as error:
            self.complain(error)
        self.refresh()

    def _apply_remedy(self) -> None:
        if self._remedy:
            self._try(self._remedy)

    def _restore(self, path: Path, backup: backups.Backup) -> None:
        backups.restore(path, backup)
        self.chosen.emit(path, [])

    def _sample(self) -> None:
        game = self._chosen_game()
        self.chosen.emit(catalog.create_sample(game), [])

    def _import(self) -> None:
        from ui.context.file_dialogs import files_to_import

        if files := files_to_import(self, self._chosen_game()):
            self.begin_with(files)

    def _import_folder(self) -> None:
        from ui.context.file_dialogs import folder_to_use

        if folder := folder_to_use(self, "Import a folder"):
            self.begin_with([folder])

    def _open_ruleset(self) -> None:
        from ui.context.file_dialogs import file_to_read

        if path := file_to_read(self, "Open a ruleset", "Rulesets", [".toml"]):
            self._begin(load_ruleset_file(str(path)), [])

    def _open_file(self) -> None:
        from ui.context.file_dialogs import file_to_read

        if path := file_to_read(self, "Open a campaign", "Campaigns", [".json"]):
            self.chosen.emit(path, [])

    def _unpack(self) -> None:
        from tracker.storage.packing import unpack
        from ui.context.file_dialogs import file_to_read

        if archive := file_to_read(self, "Unpack a campaign", "Packs", [".zip"]):
            self._try(lambda: self.chosen.emit(unpack(archive), []))


def _about(listing: catalog.Listing) -> str:
    return f"{listing.game_title} · {listing.modified.astimezone():%d %b %Y, %H:%M}"
