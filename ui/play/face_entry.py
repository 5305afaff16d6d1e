"""Turns typed digits into die faces with as few keys as can be."""


class FaceEntry:
    """On a d12, 2 to 9 are settled at once, and 1 waits for 0, 1, 2 or a space."""

    def __init__(self, sides: int) -> None:
        self._sides = sides
        self.waiting: int | None = None

    def type(self, digit: int) -> list[int]:
        """Returns the faces that this digit completes: none, one, or two."""
        settled = []
        if self.waiting is not None:
            if self.waiting * 10 + digit <= self._sides:
                digit += self.waiting * 10
                self.waiting = None
            else:
                settled = self.settle()
        if digit * 10 > self._sides:
            return [*settled, digit]
        self.waiting = digit or None
        return settled

    def settle(self) -> list[int]:
        waiting, self.waiting = self.waiting, None
        return [] if waiting is None else [waiting]
