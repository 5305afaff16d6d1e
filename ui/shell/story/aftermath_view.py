"""How each encounter of the chosen evening ended."""

from PySide6.QtWidgets import QWidget

from tracker.core.encounter import Setting
from tracker.core.story.beat import Beat, Topic
from tracker.core.story.threads import Thread
from ui.shell.story.annals import Annals
from ui.widgets.card_view import CardView
from ui.widgets.layouts import column
from ui.widgets.plain import label
from ui.widgets.profile_card import Passage, Profile, ProfileCard


class AftermathView(QWidget):
    def __init__(self, annals: Annals) -> None:
        super().__init__()
        self._annals = annals
        self.view = CardView("Aftermaths")
        self.advice = label(role="muted", wrap=True)
        self.setLayout(column(self.advice, (self.view, 1)))

    def refresh(self) -> None:
        chapter = self._annals.chosen
        cards = [_card(each, each.ending) for each in chapter.about(Topic.FIGHT) if each.ending]
        self.view.show_cards(cards)
        self.advice.setText(
            chapter.problem
            or f"No encounter has ended in evening {chapter.number}. End one on the Table page, "
            "or choose another evening."
        )
        self.advice.setVisible(not cards)


def _card(fight: Thread, ending: Beat) -> ProfileCard:
    fates = (Passage(status.title(), ", ".join(names)) for status, names in fight.fates.items())
    sections = (
        ("Objective", _paragraphs(fight.beat.text)),
        ("Fates", tuple(fates)),
        ("Consequences", _paragraphs(ending.afterword)),
        ("What carries over", tuple(Passage(text=each) for each in fight.carried)),
    )
    title = Setting(name=fight.beat.title).title
    return ProfileCard(fight.beat.key, title, Profile(f"{ending.text or 'It ended'}.", sections))


def _paragraphs(text: str) -> tuple[Passage, ...]:
    return tuple(Passage(text=line) for line in text.splitlines() if line.strip())
