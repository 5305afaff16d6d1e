"""The map in play: its tokens, and the gestures that select, aim and move them."""

from collections.abc import Callable

from PySide6.QtCore import QPoint

from tracker.engine.public_view import PublicToken
from tracker.engine.token_marks import marks
from tracker.games.ogre_dust.commands.moving import routes
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.encounter import Side
from tracker.games.ogre_dust.model.roster import OgreParticipant
from tracker.model.grid import Square, Terrain
from tracker.model.participant import participants_of
from ui.games.ogre_dust.draft import OgreDraft
from ui.map.editor import MapEditor
from ui.map.items import TokenLook
from ui.paint.parts import Chip
from ui.widgets.actions import Items, pop_up


class MapPanel(MapEditor):
    advice = "Drag a token, or use the arrow keys. The wheel zooms."

    def __init__(self, draft: OgreDraft, menu_of: Callable[[int], Items]) -> None:
        super().__init__(draft.context)
        self._draft, self._menu_of = draft, menu_of
        self._placing = False
        self._followed: Square | None = None
        self.view.clicked.connect(self._click)
        self.view.asked.connect(self._ask)
        self.view.lifted.connect(self._lift)
        self.view.dropped.connect(self._drop)

    def refresh(self) -> None:
        now, selected = self._draft.now, self._draft.selected
        if not now.map:
            if self.view.hasFocus():
                self._draft.context.focus_page()
            self.hide()
            return
        if self.parentWidget():  # or it would open as a window of its own
            self.show()
        self.view.map_scene.show_map(now.map)
        self.view.map_scene.show_tokens(_looks(now))
        self._show_reach(selected)
        # The cursor moves only when the selection or the drafted square changes.
        attended = self._draft.square or (now.square(selected) if selected else None)
        if attended and attended != self._followed:
            self.view.move_cursor(attended)
        self._followed = attended
        self.catch_up()

    def take_brush(self, brush: Terrain | None) -> None:
        self._placing = False
        super().take_brush(brush)

    def step(self, square: Square, shifted: bool) -> None:
        if not self.view.painting:
            self._draft.lead_to(square, shifted or self._placing)
            self.view.move_cursor(square)
        self.point(square)

    def trace(self, square: Square | None) -> str:
        square = square or self._draft.square
        sighting = not self.view.dragging and square in self.view.map_scene.on_square
        return self.view.map_scene.show_way(square, sighting)

    def chips(self) -> list[Chip]:
        hint = f"{'On' if self._placing else 'Off'}. While it is on, a move uses no action."
        placing = Chip(
            "Place", self._switch_placing, chosen=self._placing, tip=hint, name="Place freely"
        )
        return [placing, *super().chips()]

    def _show_reach(self, who: OgreParticipant | None) -> None:
        now = self._draft.now
        active = who if who and not now.absence(who) else None
        reach = routes(now, active, active.creature.movement) if active else {}
        threats = filter(None, map(now.square, now.adjacent_enemies(active) if active else ()))
        self.view.map_scene.show_reach(now.square(who) if who else None, reach, threats)

    def _switch_placing(self) -> None:
        self._placing = not self._placing
        super().take_brush(None)

    def _click(self, square: Square, shifted: bool) -> None:
        draft, who = self._draft, self.view.map_scene.on_square.get(square)
        if who and not (draft.selected and who.token.out and not draft.aim):
            draft.click(who.id)
        elif draft.selected and square in self.view.map_scene.map.ground:
            draft.take_up(draft.going(draft.selected.id, square, shifted or self._placing))

    def _ask(self, participant_id: int, at: QPoint) -> None:
        pop_up(self, self._menu_of(participant_id), at)

    def _lift(self, participant_id: int) -> None:
        """Only the map changes, since redrawing every card would make the drag start late."""
        self._show_reach(self._draft.now.who(participant_id))

    def _drop(self, participant_id: int, square: Square, shifted: bool) -> None:
        if square != self.view.map_scene.map.square_of(participant_id):
            self._draft.run(self._draft.going(participant_id, square, shifted or self._placing))
        self.refresh()


def _looks(campaign: OgreCampaign) -> list[TokenLook]:
    everyone = participants_of(campaign)
    placed = [(who, square) for who in everyone if (square := campaign.square_of(who.id))]
    tag, acting = campaign.running.tag, campaign.order.acting if campaign.order else None
    names = ((w.creature.name, tag(w.combatant) if w.combatant else "") for w, _ in placed)
    looks = []
    for (who, square), mark in zip(placed, marks(names), strict=True):
        friendly, creature = campaign.side(who) is Side.PARTY, who.creature
        token = PublicToken(*square, mark, friendly, who.id == acting, bool(campaign.absence(who)))
        words, whole = (who.label, creature.state.lower()), creature.meat + creature.bone
        looks.append(TokenLook(who.id, token, words, who.hidden, creature.life, whole))
    return looks
