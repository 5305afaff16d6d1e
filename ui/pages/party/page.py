"""Every character in full, with all that happens to them between fights, and the people."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tracker.commands.party import Bench, DeleteCharacter, LayToRest, Rejoin, RemoveCharacter
from tracker.model.campaign import Absentee
from tracker.model.creature import Creature
from tracker.model.portrait_owner import owner_of
from ui.context.clipboard import copy_as_text
from ui.context.game_context import AnyContext
from ui.context.game_editors import GM_NOTES, GameEditors
from ui.pages.people.cards import open_person
from ui.pages.people.panel import PeoplePanel
from ui.paint.card_view import CardView
from ui.paint.parts import Chip
from ui.paint.profile_card import Passage, Profile, ProfileCard
from ui.pictures.actions import open_portrait, portrait_actions
from ui.widgets.actions import Action, Items
from ui.widgets.labels import button, heading, label
from ui.widgets.layouts import column, row

_PEOPLE_WIDTH = 320


class PartyPage(QWidget):
    def __init__(self, context: AnyContext, editors: GameEditors) -> None:
        super().__init__()
        self._context, self._store, self._editors = context, context.store, editors
        self.view = CardView("Characters", narrowest=400, gap=10)
        self._empty = label(
            "Nobody yet. Make a character, or drop a sheet on this window.", "muted", wrap=True
        )
        adding = button("+ New character", partial(self._edit, None))
        self.people = PeoplePanel(context, everyone=True)
        self.people.setFixedWidth(_PEOPLE_WIDTH)
        self._first_person = button("+ New person", partial(open_person, context), "quiet")
        top = row(heading("The party"), None, self._first_person, adding, margins=(0, 0, 18, 0))
        party = column(top, self._empty, (self.view, 1))
        self.setLayout(row((party, 1), self.people, margins=(12, 10, 0, 0)))
        self._store.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            campaign = self._store.now
            self.view.show_cards(
                [
                    *map(self._present, campaign.party),
                    *map(self._away, campaign.absent),
                    *map(self._removed, campaign.removed),
                ]
            )
            self._empty.setVisible(not campaign.characters)
            self.people.setVisible(bool(campaign.people))
            self._first_person.setVisible(not campaign.people)

    def _present(self, character: Creature) -> ProfileCard:
        main = next(iter(self._editors.character_actions(character)), None)
        offers = [Action("Edit", partial(self._edit, character))]
        offers += [main] if isinstance(main, Action) else []
        offers += [Action("Bench", partial(self._store.try_apply, Bench(character.id)))]
        profile = self._profile(character)
        return self._card(character, profile, self._chips(character, offers))

    def _away(self, absentee: Absentee[Creature]) -> ProfileCard:
        character, profile = absentee.character, self._profile(absentee.character)
        if absentee.dead:
            words = (Passage(text=absentee.epitaph),) if absentee.epitaph else ()
            profile = Profile(profile.subtitle, (("Remembered", words),))
        back = Action(
            "Bring back" if absentee.dead else "Rejoin",
            partial(self._store.try_apply, Rejoin(character.id)),
        )
        badge = "Dead" if absentee.dead else "Benched"
        return self._card(character, profile, self._chips(character, [back]), badge)

    def _removed(self, character: Creature) -> ProfileCard:
        offers = {"Bring back": Rejoin(character.id), "Delete": DeleteCharacter(character.id)}
        chips = tuple(
            Chip(title, partial(self._store.try_apply, command), name=f"{title} {character.name}")
            for title, command in offers.items()
        )
        profile = Profile(self._editors.profile(character).subtitle, ())
        return self._card(character, profile, chips, "Removed")

    def _card(
        self, who: Creature, profile: Profile, chips: tuple[Chip, ...], badge: str = ""
    ) -> ProfileCard:
        choose = partial(open_portrait, self._context, owner_of(who))
        return ProfileCard(who.id, who.name, profile, chips, badge, who, choose)

    def _profile(self, character: Creature) -> Profile:
        profile, note = self._editors.profile(character), self._store.now.gm_note(character.id)
        section = GM_NOTES, (Passage(text=note),) if note else ()
        return Profile(profile.subtitle, (*profile.sections, section))

    def _chips(self, character: Creature, offers: list[Action]) -> tuple[Chip, ...]:
        more = Chip("More", menu=partial(self._menu, character), name=f"More for {character.name}")
        return (*(Chip(o.title, o.run, name=f"{o.title} {character.name}") for o in offers), more)

    def _menu(self, character: Creature) -> Items:
        def lay_to_rest(epitaph: str) -> None:
            self._store.try_apply(LayToRest(character.id, epitaph))

        def print_sheet() -> None:
            from ui.pages.story.document_exporter import print_character

            print_character(self._context, self._editors, self, character)

        question = f"How does {character.name}'s story end?"
        return [
            *self._editors.character_actions(character),
            None,
            *portrait_actions(self._context, character),
            Action("Copy as text", partial(copy_as_text, self._context, character)),
            Action("Save as PDF…", print_sheet),
            Action(
                "Their player chooses death…",
                partial(self._context.footer.ask, question, lay_to_rest),
            ),
            Action(
                "Remove from the campaign",
                partial(self._store.try_apply, RemoveCharacter(character.id)),
            ),
        ]

    def _edit(self, character: Creature | None) -> None:
        self._context.drawer.open(self._editors.character_editor(character))
