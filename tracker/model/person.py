"""Someone in the story who is neither a character nor an adversary."""

from typing import Self

from tracker.model.picture import Portrait
from tracker.model.value import Id, Name, Text, Value


class Person(Value):
    id: Id = 0
    """Unique among people, and 0 until they join a campaign."""
    name: Name
    public_line: Text = ""
    """What the players are told when the person is shown."""
    notes: Text = ""
    block_id: Id = 0
    """The library's stat block that they fight with, or 0 if none."""
    met: bool = False
    scene_ids: tuple[Id, ...] = ()
    """The scenes that they appear in."""
    portrait: Portrait | None = None

    @property
    def introduction(self) -> str:
        """All that the players may be shown."""
        return f"{self.name}\n\n{self.public_line}".strip()

    def in_scene(self, scene_id: int, present: bool = True) -> Self:
        others = tuple(each for each in self.scene_ids if each != scene_id)
        return self.but(scene_ids=(*others, scene_id) if present else others)
