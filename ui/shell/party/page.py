"""Every character in full, with all that happens to them between fights."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tracker.core.campaign import Absentee
from tracker.core.commands.party import Bench, LayToRest, Rejoin, RemoveCharacter
from tracker.core.creature import Creature
from ui.shell.clipboard import copy_as_text
from ui.shell.desk import AnyDesk
from ui.shell.game_editors import GameEditors
from ui.widgets.actions import Action, Items
from ui.widgets.card_view import CardView
from ui.widgets.layouts import column, row
from ui.widgets.parts import Chip
from ui.widgets.plain import button, heading, label
from ui.widgets.profile_card import Passage, Profile, ProfileCard


class PartyPage(QWidget):
    def __init__(self, desk: AnyDesk, editors: GameEditors) -> None:
        super().__init__()
        self._desk, self._store, self._editors = desk, desk.store, editors
        self.view = CardView("Characters", narrowest=400, gap=10)
        self._empty = label(
            "Nobody yet. Make a character, or drop a sheet on this window.", "muted", wrap=True
        )
        adding = button("+ New character", partial(self._edit, None))
        top = row(heading("The party"), None, adding, margins=(0, 0, 18, 0))
        self.setLayout(column(top, self._empty, (self.view, 1), margins=(12, 10, 0, 0)))
        self._store.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            campaign = self._store.now
            self.view.show_cards(
                [*map(self._present, campaign.party), *map(self._away, campaign.absent)]
            )
            self._empty.setVisible(not campaign.characters)

    def _present(self, character: Creature) -> ProfileCard:
        main = next(iter(self._editors.character_actions(character)), None)
        offers = [Action("Edit", partial(self._edit, character))]
        offers += [main] if isinstance(main, Action) else []
        offers += [Action("Bench", partial(self._store.run, Bench(character.id)))]
        profile = self._editors.profile(character)
        return ProfileCard(character.id, character.name, profile, self._chips(character, offers))

    def _away(self, absentee: Absentee[Creature]) -> ProfileCard:
        character, profile = absentee.character, self._editors.profile(absentee.character)
        if absentee.dead:
            words = (Passage(text=absentee.epitaph),) if absentee.epitaph else ()
            profile = Profile(profile.subtitle, (("Remembered", words),))
        back = Action(
            "Bring back" if absentee.dead else "Rejoin",
            partial(self._store.run, Rejoin(character.id)),
        )
        badge = "Dead" if absentee.dead else "Benched"
        return ProfileCard(
            character.id, character.name, profile, self._chips(character, [back]), badge
        )

    def _chips(self, character: Creature, offers: list[Action]) -> tuple[Chip, ...]:
        more = Chip("More", menu=partial(self._menu, character), name=f"More for {character.name}")
        return (*(Chip(o.title, o.run, name=f"{o.title} {character.name}") for o in offers), more)

    def _menu(self, character: Creature) -> Items:
        def lay_to_rest(epitaph: str) -> None:
            self._store.run(LayToRest(character.id, epitaph))

        question = f"How does {character.name}'s story end?"
        return [
            *self._editors.character_actions(character),
            None,
            Action("Copy as text", partial(copy_as_text, self._desk, character)),
            Action(
                "Their player chooses death…", partial(self._desk.footer.ask, question, lay_to_rest)
            ),
            Action(
                "Remove from the campaign", partial(self._store.run, RemoveCharacter(character.id))
            ),
        ]

    def _edit(self, character: Creature | None) -> None:
        self._desk.drawer.open(self._editors.character_editor(character))
