import subprocess
import sys

PROGRAM = """
from msgspec.structs import replace
from tracker.model.story import Story
from tracker.dice.rolling import Die

Story().but(question="Why?", planned=[])
replace(Die(6), sides=8)
Story().but(no_such_field=3)
Story().but(question=3)
replace(Die(6), faces=8)
Story().but(no_such_field=3, **{"question": "Why?"})
"""


def test_a_misspelt_or_mistyped_field_fails_the_type_check(pytestconfig, tmp_path):
    program = tmp_path / "program.py"
    program.write_text(PROGRAM)
    command = [sys.executable, "-m", "mypy", "--cache-dir", str(tmp_path), str(program)]
    result = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)
    errors = [line for line in result.stdout.splitlines() if ": error:" in line]
    assert [line.partition("program.py:")[2].partition(":")[0] for line in errors] == [
        "8",
        "9",
        "10",
        "11",
    ]
