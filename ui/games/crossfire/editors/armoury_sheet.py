"""Picks the game's own spells and weapons for a character."""

from functools import partial

from tracker.engine.command import AnyCommand
from tracker.games.crossfire.commands.arming import NOT_STOCKED, PickArm, PutArmAway, place_of
from tracker.games.crossfire.formats import wording
from tracker.games.crossfire.model.armoury import Arm, Spell
from tracker.games.crossfire.model.campaign import CrossfireCampaign
from tracker.games.crossfire.model.character import Character
from tracker.model.value import find
from tracker.quickline.tokens import fit
from tracker.words import natural_key, words_of
from ui.context.drawer import Sheet
from ui.context.game_context import GameContext
from ui.paint.card_view import CardView
from ui.paint.parts import Chip
from ui.paint.row_card import RowCard
from ui.widgets.labels import label
from ui.widgets.layouts import column
from ui.widgets.line_input import LineInput


class ArmourySheet(Sheet):
    """Each click is a step of its own, so there is nothing to confirm."""

    def __init__(self, context: GameContext[CrossfireCampaign], character: Character) -> None:
        super().__init__(f"Spells and weapons for {character.name}")
        self._store, self._character_id = context.store, character.id
        self._search = LineInput("Search by name, skill or type")
        self._search.textChanged.connect(self._list)
        self._hint = label(role="muted", wrap=True)
        self._view = CardView("The game's spells and weapons", gap=5)
        self.set_body(column(self._search, self._hint, (self._view, 1)), scrolls=False)
        self.offer("Done", lambda: None)
        self.setFocusProxy(self._search)
        self._store.changed.connect(self._list)
        self._list()

    def _list(self) -> None:
        now, typed = self._store.now, words_of(self._search.text()[:400])
        if not (character := find(now.characters, self._character_id)):
            self.closed.emit()
            return
        arms = sorted(now.armoury.arms, key=lambda each: natural_key(each.attack.name))
        matching = [each for each in arms if fit(typed, _keywords(each))]
        self._view.show_cards([self._card(character, each) for each in matching])
        self._search.setVisible(bool(arms))
        if matching:
            self._hint.setText(
                f"Click one to give it to {character.name}. Figures follow their Str and skills."
            )
        else:
            self._hint.setText("Nothing matches." if arms else NOT_STOCKED)

    def _card(self, character: Character, arm: Arm) -> RowCard:
        attack, place = arm.used_by(character), place_of(character, arm)
        pick = partial(self._run, PickArm(character.id, arm))
        drop = partial(self._run, PutArmAway(character.id, arm))
        level = f", level {arm.level}" if isinstance(arm, Spell) else ""
        again = "Work its figures out anew, as after a level gained."
        update = Chip("Update", pick, tip=again, name=f"Update {attack.name}")
        remove = Chip("Remove", drop, name=f"Remove {attack.name}")
        shown = attack if place is None else character.attacks[place]
        chips = (remove,) if shown.but(ammunition=None) == attack else (update, remove)
        return RowCard(
            attack.archetype,
            attack.name,
            f"{attack.skill.capitalize()}{level} · {wording.attack_figures(character, shown)}",
            click=pick if place is None else None,
            chips=() if place is None else chips,
            chosen=place is not None,
            tip=f"Click to give it to {character.name}." * (place is None),
        )

    def _run(self, command: AnyCommand) -> None:
        self.attempt(partial(self._store.apply_or_raise, command), close=False)


def _keywords(arm: Arm) -> str:
    kind = "spell" if isinstance(arm, Spell) else "weapon"
    return f"{arm.attack.name} {kind} {arm.attack.skill} {wording.types(arm.attack)}"
