"""Any game that a GM describes in a ruleset: one TOML file, of which the campaign holds a copy."""

from tracker.api.game import AnyGame, GameInfo

SHIPPED = {
    "generic": "Hit points and a defence",
    "srd5": "Fifth edition (SRD 5.2)",
    "fate-condensed": "Fate Condensed",
    "forged-in-the-dark": "Forged in the Dark",
    "dungeon-world": "Dungeon World",
}
"""The title of each ruleset in `resources/custom`, to list them without reading them."""
BLANK = "blank"
"""The ruleset from which a GM starts to write their own."""


def load_ruleset(name: str) -> AnyGame:
    """`name` is that of a ruleset that we ship, or a path that ends in `.toml`."""
    from tracker.games.custom.formats.ruleset_file import ruleset_text
    from tracker.games.custom.game import CustomGame

    return CustomGame(ruleset_text(name))


INFO = GameInfo(
    key="custom",
    title="Your own game",
    credit="The rules reference of each ruleset credits its game.",
    load=lambda: load_ruleset("generic"),
    summary="Fifth edition, Fate and others, or rules that you write.",
)
