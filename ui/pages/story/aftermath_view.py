"""How each encounter of the chosen evening ended."""

from PySide6.QtWidgets import QWidget

from tracker.model.encounter import Setting
from tracker.model.story_event import StoryEvent, StoryTopic
from tracker.recap.event_groups import EventGroup
from ui.pages.story.log_loader import LogLoader
from ui.paint.card_view import CardView
from ui.paint.profile_card import Passage, Profile, ProfileCard
from ui.widgets.labels import label
from ui.widgets.layouts import column


class AftermathView(QWidget):
    def __init__(self, log_loader: LogLoader) -> None:
        super().__init__()
        self._log_loader = log_loader
        self.view = CardView("Aftermaths")
        self.advice = label(role="muted", wrap=True)
        self.setLayout(column(self.advice, (self.view, 1)))

    def refresh(self) -> None:
        evening_log = self._log_loader.chosen
        cards = [
            _card(each, each.ending) for each in evening_log.about(StoryTopic.FIGHT) if each.ending
        ]
        self.view.show_cards(cards)
        self.advice.setText(
            evening_log.problem
            or f"No encounter has ended in evening {evening_log.number}. "
            "End one on the Table page, or choose another evening."
        )
        self.advice.setVisible(not cards)


def _card(fight: EventGroup, ending: StoryEvent) -> ProfileCard:
    fates = (Passage(status.title(), ", ".join(names)) for status, names in fight.fates.items())
    sections = (
        ("Objective", _paragraphs(fight.event.text)),
        ("Fates", tuple(fates)),
        ("Consequences", _paragraphs(ending.afterword)),
        ("What carries over", tuple(Passage(text=each) for each in fight.carried)),
    )
    title = Setting(name=fight.event.title).title
    return ProfileCard(fight.event.key, title, Profile(f"{ending.text or 'It ended'}.", sections))


def _paragraphs(text: str) -> tuple[Passage, ...]:
    return tuple(Passage(text=line) for line in text.splitlines() if line.strip())
