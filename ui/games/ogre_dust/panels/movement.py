"""What the gestures on the map mean in Ogre Dust."""

from collections.abc import Iterable

from msgspec import Struct

from tracker.games.ogre_dust.commands.moving import Paths, reach
from tracker.model.grid import Square
from ui.games.ogre_dust.draft import OgreDraft


class OgreMovement(Struct, frozen=True):
    draft: OgreDraft

    @property
    def selected(self) -> int | None:
        return who.id if (who := self.draft.selected) else None

    @property
    def square(self) -> Square | None:
        return self.draft.square

    def paths(self, participant_id: int) -> Paths:
        now, who = self.draft.now, self.draft.now.who(participant_id)
        return {} if now.absence(who) else reach(now, who)

    def threats(self, participant_id: int) -> Iterable[Square]:
        now, who = self.draft.now, self.draft.now.who(participant_id)
        enemies = {each.id for each in now.adjacent_enemies(who)} if not now.absence(who) else ()
        return [square for square, each in now.occupants().items() if each.id in enemies]

    def lead_to(self, square: Square, freely: bool) -> None:
        self.draft.lead_to(square, freely)

    def click(self, square: Square, on: int | None, freely: bool) -> None:
        """One can move onto those who are out of the fight, unless a target is wanted."""
        draft, selected = self.draft, self.draft.selected
        if on and not (selected and draft.now.absence(draft.now.who(on)) and not draft.aim):
            draft.click(on)
        elif selected:
            draft.take_up(draft.going(selected.id, square, freely))

    def drop(self, participant_id: int, square: Square, freely: bool) -> None:
        self.draft.run(self.draft.going(participant_id, square, freely))
