"""The conventions that keep the source easy to find one's way in."""

import ast
import re

import pytest

from tests.support.paths import ROOT, manual_page
from tracker.games import GAMES, OWN_GAME

ALIKE = {
    "tracker": """__init__.py game.py public_view.py sample.py commands/by_hand.py rules/__init__.py
        model/campaign.py model/character.py model/stat_block.py quickline/grammar.py
        forecast/tactics.py formats/reading/document.py formats/writing.py formats/describe.py
        formats/encounter_sheet.py formats/migrations.py""",
    "ui": """__init__.py window.py table.py draft.py cards/__init__.py panels/__init__.py
        menus/card_menus.py editors/game_editors.py""",
}
KEY_IN_WORDS = re.compile(r"\([A-Z]\)|[Pp]ress [A-Z]\b|\b(Ctrl|Shift)\+[A-Z]\b|\bF\d\b")


def nodes_in(package, kind):
    for path in sorted((ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, kind):
                yield path.relative_to(ROOT).as_posix(), node


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize("package", ALIKE)
def test_every_game_has_the_same_files_under_the_same_names(package, key):
    folder, wanted = ROOT / package / "games" / key.replace("-", "_"), ALIKE[package].split()
    if key == OWN_GAME.key:  # it has no forecast, and was never stored in format 1
        wanted = [each for each in wanted if not re.search("tactics|migrations", each)]
    assert [each for each in wanted if not (folder / each).is_file()] == []
    present = {each.name for each in folder.iterdir()} - {"__pycache__"}
    assert present == {each.partition("/")[0] for each in wanted}


def test_an_object_emits_only_its_own_signals():
    emits = [(path, node) for path, node in nodes_in("ui", ast.Attribute) if node.attr == "emit"]
    assert emits
    own = re.compile(r"self\.\w+\.emit")
    assert [f"{p}:{node.lineno}" for p, node in emits if not own.fullmatch(ast.unparse(node))] == []


def test_no_hint_spells_out_a_shortcut():
    texts = ((p, n.value) for p, n in nodes_in("ui", ast.Constant) if isinstance(n.value, str))
    assert {path for path, text in texts if KEY_IN_WORDS.search(text)} == {"ui/keymap.py"}


def test_the_architecture_page_uses_real_names():
    named = set(re.findall(r"`([\w./]+)`", manual_page("architecture.md")))
    kinds = ast.ClassDef, ast.FunctionDef, ast.Name, ast.Attribute
    nodes = [node for package in ("tracker", "ui") for _, node in nodes_in(package, kinds)]
    known = {getattr(n, "name", None) or getattr(n, "id", None) or n.attr for n in nodes}
    paths = {each for each in named if "/" in each or each in ("ui", "tracker")}
    assert [each for each in paths if not [*ROOT.glob(each), *ROOT.glob(f"*/*/*/{each}")]] == []
    assert {part for each in named - paths for part in each.split(".")} <= known
