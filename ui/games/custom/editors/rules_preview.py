"""Shows what some rules would be like: a live card, what they would change, and a roll to try."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tracker.dice.rolling import random_source
from tracker.engine.command import Applied
from tracker.errors import UserError
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.quickline.grammar import grammar_of
from tracker.games.custom.rules.trial import tried, with_stand_ins
from tracker.model.participant import participants_of
from ui import theme
from ui.games.custom.cards.content import CardMaker
from ui.paint.canvas import Canvas
from ui.paint.sketch import Sketch
from ui.play.participant_card import ParticipantCard
from ui.widgets.labels import heading, label
from ui.widgets.layouts import column
from ui.widgets.line_input import LineInput


class RulesPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._campaign: CustomCampaign | None = None
        self._cards = Canvas("Cards under these rules", self._draw_cards, grows=True)
        self.changes = label("", "muted", theme.SMALL, wrap=True)
        self.line = LineInput("Try a roll")
        self.result = label("", style=theme.SMALL, wrap=True)
        self.line.textChanged.connect(self._try)
        parts = heading("Try a roll"), self.line, self.result, heading("What would change")
        self.setLayout(column(self._cards, *parts, self.changes, None))

    def show_rules(self, applied: Applied[CustomCampaign]) -> None:
        self._campaign = campaign = with_stand_ins(applied.campaign)
        self._cards.redraw()
        self.changes.setText(
            "\n".join(applied.receipt.remarks) or "Nothing that the campaign already holds."
        )
        roller, roll = campaign.party[0].name.split()[0], next(iter(campaign.rules.rolls), "roll")
        aimed = roll in campaign.rules.rolls and campaign.rules.rolls[roll].target
        target = f" vs {campaign.running.label(campaign.combatants[0])}" if aimed else ""
        self.line.setPlaceholderText(f"{roller} {roll}{target}".lower())
        self._try()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter rolls again, and does not reach the sheet, which it would close."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.line.setText(self.line.text() or self.line.placeholderText())
            self._try()
        else:
            event.ignore()

    def _try(self) -> None:
        if not (campaign := self._campaign) or not (line := self.line.text().strip()):
            self.result.setText("Type any quick line. Nothing is kept, and Enter rolls again.")
            return
        try:
            request = grammar_of(campaign.ruleset).parse(campaign, line)
            self.result.setText(tried(campaign, request, random_source()))
        except UserError as refusal:
            self.result.setText(str(refusal))

    def _draw_cards(self, sketch: Sketch) -> None:
        if not (campaign := self._campaign):
            return
        everyone = participants_of(campaign)
        for who in everyone[0], everyone[len(campaign.party)]:
            content = CardMaker(campaign, who.creature, who.creature, who.label).content()
            area = QRectF(0, sketch.height, sketch.width, 0)
            sketch.height += sketch.embed(ParticipantCard(who.id, who.label, content), area) + 8
