"""An example of a game's stat blocks, for a GM whose text held none."""

from tracker.api.game import AnyGame
from tracker.model.creature import StatBlock


def example_of(game: AnyGame) -> str:
    """The shortest block of its starter library, without its prose. Empty if it has none."""
    blocks = (each for each in game.starter_library().creatures if isinstance(each, StatBlock))
    texts = (game.text_of(each.but(description="", notes="", tags=())) for each in blocks)
    return min(texts, key=len, default="").replace("\n\n", "\n").strip()
