"""The tray for any dice at all: notation or a JSON request, its odds, and typed or rolled faces."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tracker.commands.campaign import FreeRoll
from tracker.dice.faces import parse_faces
from tracker.dice.group import MAX_EXPLOSIONS
from tracker.dice.notation import parse_dice
from tracker.dice.odds import odds
from tracker.dice.rolling import DiceError
from tracker.engine.command import Applied
from tracker.errors import RuleError
from tracker.words import counted
from ui import theme
from ui.context.game_context import AnyContext
from ui.paint.canvas import Canvas
from ui.paint.charts import charted, histogram, percent
from ui.paint.sketch import CENTER, RIGHT, Sketch
from ui.theme import Ink
from ui.widgets.labels import button, label
from ui.widgets.layouts import column, holding, row
from ui.widgets.line_input import LineInput
from ui.widgets.panes import Pane, Panes


class FreeTray(QWidget):
    def __init__(self, context: AnyContext, leave: Callable[[], None]) -> None:
        super().__init__()
        self._store, self._leave = context.store, leave
        self.notation = LineInput(
            "Dice", placeholder="2d6+3, d20 adv, 4d6dl1, 3d6!, 4dF, 6d10cs8, 3d8 >= 15"
        )
        self.faces = LineInput(
            "Faces", placeholder="The faces called out, or nothing to roll for them"
        )
        self.result = label(wrap=True)
        self.chart = Canvas("Odds", self._draw_odds)
        self.chart.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        top = row(
            label("Other dice", style=theme.STRONG), None, button("Back", leave, "quiet", "Esc")
        )
        fields = holding(column(top, self.notation, self.faces, None, gap=6))
        rolling = button("Roll", self._roll, "primary", "Enter")
        rolling.setFixedSize(84, 44)
        panes = (
            Pane("Dice", fields, 320, width=450),
            Pane("Odds", self.chart, 240, share=1),
            Pane("Result", self.result, 140, share=1),
        )
        self.setLayout(
            row((Panes(panes, gap=26, low=True), 1), rolling, gap=26, margins=(14, 10, 26, 10))
        )
        self.setFocusProxy(self.notation)
        self.notation.textChanged.connect(self.chart.redraw)
        for field in self.notation, self.faces:
            field.textEdited.connect(self._preview)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._roll()
        elif event.key() == Qt.Key.Key_Escape:
            self._leave()

    def _command(self) -> FreeRoll:
        expression = parse_dice(self.notation.text())
        return FreeRoll(expression, faces=parse_faces(self.faces.text(), expression))

    def _preview(self) -> None:
        try:
            command = self._command()
            outcome = self._store.timeline.preview(command)
        except (DiceError, RuleError) as error:
            self._say(str(error) if self.notation.text() else "")
        else:
            if isinstance(outcome, Applied):
                self._say(outcome.receipt.detail)
            else:
                left = max(len(outcome.dice), len(command.expression.dice) - len(command.faces))
                other = command.expression.as_successes
                hint = f" It compares their total. To count successes, write {other}."
                self._say(f"Enter rolls {counted(left, 'die', 'dice')}." + hint * bool(other))

    def _roll(self) -> None:
        try:
            self._store.apply_or_raise(self._command())
        except (DiceError, RuleError) as error:
            self._store.refuse(str(error))
        else:
            self.faces.clear()
            self._say(self._store.timeline.log[-1].receipt.detail)

    def _say(self, text: str) -> None:
        self.result.setText(text if len(text) < 200 else f"{text[:120]} … {text[-60:]}")

    def _draw_odds(self, sketch: Sketch) -> None:
        top = QRectF(0, 0, sketch.width, 24)
        try:
            expression = parse_dice(self.notation.text())
        except DiceError:
            sketch.text(top, "The exact odds appear here.", ink=Ink.MUTED)
            return
        try:
            chances = odds(expression.tree)
        except DiceError as error:
            sketch.paragraph(top, str(error), ink=Ink.MUTED)
            return
        summary = f"{float(chances.mean):,.1f} on average"
        if target := expression.target:
            goal = target.number if target.comparison == ">=" else target
            summary = f"{percent(chances.of(target))} to meet {goal} · {summary}"
        sketch.text(top, summary, theme.STRONG)
        histogram(sketch, QRectF(0, 30, sketch.width, sketch.height - 50), chances, target)
        axis = QRectF(0, sketch.height - 18, sketch.width, 18)
        sketch.text(axis, str(chances.ways[0][0]), theme.SMALL, Ink.MUTED)
        last = charted(chances)[-1][0]
        more = " and up" * (last < chances.ways[-1][0])
        sketch.text(axis, f"{last}{more}", theme.SMALL, Ink.MUTED, RIGHT)
        if any(group.options.explodes for _, group in expression.groups):
            depth = f"A die explodes {MAX_EXPLOSIONS} times at most"
            sketch.text(axis, depth, theme.SMALL, Ink.MUTED, CENTER)
