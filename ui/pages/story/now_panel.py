"""Where the story stands: the act, the evening, the scenes and the clocks."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QPushButton, QWidget

from tracker.commands.story import AskOfTheEvening, DescribeAct, EndScene, NextAct
from tracker.model.story import Scene
from ui import theme
from ui.context.game_context import AnyContext
from ui.pages.clock_strip import ClockStrip
from ui.pages.saved_text import SavedText
from ui.pages.sheets.scene_and_clock import ClockSheet, SceneSheet
from ui.pages.story_cards import scene_card
from ui.paint.card_view import CardView
from ui.paint.parts import Chip
from ui.paint.row_card import RowCard
from ui.widgets.actions import Action
from ui.widgets.inputs import labelled
from ui.widgets.labels import button, frame, heading, label, set_tip
from ui.widgets.layouts import column, holding, row, scrolling
from ui.widgets.line_input import InlineInput


class NowPanel(QWidget):
    def __init__(self, context: AnyContext, evening_action: Callable[[], Action]) -> None:
        super().__init__()
        self._context, self._store = context, context.store
        self._act, self._evening = heading(""), heading("")
        self._title = InlineInput("Act title", "Name this act", theme.NAME)
        self._title.left.connect(context.focus_page)
        self._title.edited.connect(lambda text: self._store.try_apply(DescribeAct("title", text)))
        two_lines = partial(SavedText, context.store, lines=2)
        self._question = two_lines(
            partial(DescribeAct, "question"), "Act question", "What does this act ask?"
        )
        self._retrospective = two_lines(
            partial(DescribeAct, "retrospective"),
            "Retrospective",
            "At its end: how was that answered?",
        )
        self._tonight = two_lines(
            AskOfTheEvening, "Evening question", "What does this evening ask?"
        )
        self.scenes = CardView("Scenes", gap=5)
        self._no_scenes = label(
            "Plan one, or press / and type: scene The Ferry", "muted", wrap=True
        )
        self._no_clocks = label(
            "Set one, or press / and type: clock 6 The tide", "muted", wrap=True
        )
        self._evening_action = evening_action
        self._closing = self._button("", lambda: evening_action().run())
        self._closing.clicked.connect(context.focus_page)  # or the next field would get focus
        set_tip(
            self._closing, "A closed evening can be reopened until anything happens in the next."
        )
        parts = column(
            row(
                self._act,
                None,
                self._button("End the act", partial(self._store.try_apply, NextAct())),
            ),
            self._title,
            labelled(self._question),
            labelled(self._retrospective),
            _spaced(self._evening, self._closing),
            self._tonight,
            _spaced(heading("Scenes"), self._button("+ New scene", self._new_scene)),
            self._no_scenes,
            (self.scenes, 3),
            _spaced(heading("Clocks"), self._button("+ New clock", self._new_clock)),
            (scrolling(column(self._no_clocks, ClockStrip(context), None)), 2),
            gap=5,
            margins=(14, 10, 12, 12),
        )
        self.setLayout(column(holding(parts, frame("panel")), margins=(0, 0, 0, 8)))

    def refresh(self) -> None:
        story = self._store.now.story
        self._act.setText(f"ACT {story.act.number}")
        self._evening.setText(f"EVENING {self._store.file.evening}")
        self._title.show_text(story.act.title)
        self._question.follow(story.act.question)
        self._retrospective.follow(story.act.retrospective)
        self._tonight.follow(story.question)
        action = self._evening_action()
        self._closing.setText(action.title)
        self._closing.setEnabled(action.enabled)
        cards = [self._playing(story.scene)] if story.scene else []
        cards += [scene_card(self._context, each) for each in story.planned]
        self.scenes.show_cards(cards)
        self.scenes.setVisible(bool(cards))
        self._no_scenes.setVisible(not cards)
        self._no_clocks.setVisible(not story.clocks)

    def _playing(self, scene: Scene) -> RowCard:
        return RowCard(
            ("scene", scene.id),
            scene.title,
            scene.question,
            click=lambda: self._context.drawer.open(SceneSheet(self._context, scene)),
            chips=(Chip("End", partial(self._store.try_apply, EndScene()), name="End the scene"),),
            badge=("Now", theme.Ink.SELECTION),
            chosen=True,
        )

    def _button(self, text: str, action: Callable[[], object]) -> QPushButton:
        def finish_typing_then_act() -> None:
            if not widget.hasFocus():  # a click leaves focus in the field being edited
                self._context.focus_page()
            action()

        widget = button(text, finish_typing_then_act, "quiet")
        return widget

    def _new_scene(self) -> None:
        self._context.drawer.open(SceneSheet(self._context))

    def _new_clock(self) -> None:
        self._context.drawer.open(ClockSheet(self._context))


def _spaced(title: QWidget, tool: QWidget) -> QBoxLayout:
    return row(title, None, tool, margins=(0, 8, 0, 0))
