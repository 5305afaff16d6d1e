"""How the line of an action ends, in the games with turns."""

from msgspec.structs import replace

from tracker.engine.command import AnyCommand
from tracker.engine.overriding import ANYWAY, OverridableCommand
from tracker.quickline.reader import Reader


def read_faces(line: Reader) -> tuple[int, ...]:
    return tuple(iter(line.maybe_number, None))


def with_ending(line: Reader, command: AnyCommand, *synonyms: str) -> AnyCommand:
    """Reads its dice, and before or after them `anyway`, if it can be overruled."""
    if not isinstance(command, OverridableCommand):
        return replace(command, faces=read_faces(line))
    early, faces = line.word(ANYWAY, *synonyms), read_faces(line)
    overruled = early or line.word(ANYWAY, *synonyms) or command.overruled
    return replace(command, faces=faces, overruled=overruled)
