"""A mistake in a ruleset is named with its line, its key and the nearest name that exists."""

import pytest

from tests.support.custom import Table
from tracker.dice.rolling import DiceError
from tracker.errors import InputError, RuleError
from tracker.games import load_ruleset_file
from tracker.games.custom.model.ruleset.reading import RulesetError, read_ruleset

START = 'name = "Test"\n[counters.hp]\nusual_max = 5\n'
ROLL = '[rolls.hit]\ndice.die = "d6"\n'


def trigger(on, effect):
    return f'[[triggers]]\non = "{on}"\ncounter = "hp"\neffects = [{effect}]\n'


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("look = bar", 4, "straight quotes"),
        ('lok = "bar"', 4, 'counters.hp.lok: no such key belongs here; did you mean "look"'),
        ('look = "dots"', 4, 'counters.hp.look: write "bar", "boxes"'),
        ("max = 3", 2, "counters.hp: give max or usual_max"),
        ('\n[fields.a]\nformula = "hpp + 1"', 6, 'fields.a.formula: .*"hpp"; did you mean "hp"'),
        ('[fields.a]\nformula = "1 +"', 5, "fields.a.formula: .*ends early"),
        ('[fields.a]\nformula = "d6"', 5, "dice cannot be rolled here"),
        ('[fields.a]\nformula = "b"\n[fields.b]\nformula = "a"', 4, "need each other: a → b → a"),
        ("[fields.hp]", 4, "already means something else"),
        ("[fields.d6]", 4, "already means something else"),
        ("[fields.Dex]", 4, "lower-case"),
        ('[harm]\npath = "hp"', 5, "harm.path: this should be a list"),
        ('[harm]\npath = ["hq"]', 5, 'did you mean "hp"'),
        (ROLL, 4, "rolls.hit.outcomes: it is missing"),
        (ROLL + 'outcomes = [\n{name = "A", when = "dye > 3"},\n{name = "B"}]', 7, '"die"'),
        (ROLL + 'outcomes = [{name = "A", when = "die > 3"}]', 4, "last outcome"),
        (ROLL + 'outcomes = [{name = "A", effects = [{harm = 1, on = "target"}]}]', 6, "no target"),
        ('[rolls.hit]\nsimple = {dice = "d6", suceeds = "at most"}', 5, '"succeeds"'),
        ('[rolls.hit]\nsimple = {dice = "d6 + hq"}', 5, 'rolls.hit.simple.dice: .*"hq"'),
        ('[rolls.hit]\nsimple = {dice = "d6", against = "1 +"}', 5, "rolls.hit.simple.against"),
        ('[rolls.hit]\nsimple = {dice = "d6", harm = "hq"}', 5, "rolls.hit.simple.harm"),
        ('[rolls.hit]\nlabel = ""\nsimple = {dice = "d6"}', 5, "needs a label"),
        ("rounds = 3", 4, r"no such key belongs here\.$"),
        (trigger("empty", '{hurt = "1"}'), 7, "needs one of the keys change, harm"),
        (trigger("empty", '{give = "prone"}'), 7, 'no condition called "prone"'),
        (trigger("empty", '{remind = "{nope}"}'), 7, '"nope"'),
        (
            trigger("empty", '{change = "hp", to = "hp_max"}')
            + trigger("full", '{change = "hp", to = 0}'),
            4,
            "set each other off for ever",
        ),
        ('[turns]\norder = "rolled once"', 4, "needs its roll"),
        (f'min = "{"(" * 31}1{")" * 31}"', 4, "at most 30 deep"),
        (f'min = "{"1+" * 500}1"', 4, "at most 1,000 characters"),
        (trigger("empty", "{heal = 1}," * 2001), 7, "at most 2,000 formulas"),
        (trigger("empty", f'{{heal = "{"1" + " " * 900}+1"}},' * 23), 7, "20,000 characters"),
        (ROLL + 'waits_while = "die"\noutcomes = [{name = "A"}]', 6, 'waits_while: .*"die"'),
        (
            ROLL + 'target = true\noutcomes = [{name = "A", effects = [\n'
            '{offer = "Go?", on = "target", options = [{name = "Yes"}]}]}]',
            8,
            "on the effects of its options",
        ),
        ("a." * 60 + "a = 1", 4, "too many parts"),
        ("a = " + "[" * 5000, None, "nested too deeply"),
        ("#" * 1_000_000, None, "at most 1 MB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake(text, line, words):
    with pytest.raises(RulesetError, match=words) as caught:
        read_ruleset(START + text)
    assert caught.value.line == line


def test_a_circle_with_a_test_in_it_is_stopped_in_play_and_changes_nothing():
    rules = START + trigger("change", '{change = "hp", to = "3 if hp == 2 else 2"}')
    table = Table.of(rules, "Character: Ann")
    with pytest.raises(RuleError, match="more than 100 effects"):
        table.do("set ann hp 1")
    assert table.counts("Ann") == {"hp": 5}


def test_a_circle_of_deep_formulas_is_refused_and_does_not_crash():
    fields = "".join(
        f'[fields.f{n + 1}]\nformula = "{"abs(" * 28}f{n}{")" * 28}"\n' for n in range(10)
    )
    circle = trigger("change", '{change = "hp", to = "2 + f10 if hp == 2 else 2"}')
    harm = '[harm]\npath = ["hp"]\n[[triggers]]\non = "harm"\neffects = [{harm = "f10"}]\n'
    for rules, line in (circle, "set ann hp 1"), (harm, "hurt ann 1"):
        table = Table.of(f"{START}[fields.f0]\ndefault = 1\n{fields}{rules}", "Character: Ann")
        with pytest.raises(RuleError, match="set each other off"):
            table.do(line)


def test_a_file_saved_by_notepad_reads_and_a_bad_one_is_named(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_bytes(START.replace("\n", "\r\n").replace(" ", "\u00a0").encode("utf-8-sig"))
    assert load_ruleset_file(str(file)).new_campaign("A").ruleset == START
    file.write_text(START + "max = 2")
    with pytest.raises(InputError, match=r"mine\.toml, line 2: counters\.hp"):
        load_ruleset_file(str(file))
    with pytest.raises(InputError, match="no such file"):
        load_ruleset_file(str(tmp_path / "other.toml"))


def test_odds_that_would_take_too_long_are_refused_and_the_roll_is_still_made():
    slow = "+".join(["highest(pool)"] * 70)
    roll = f'[rolls.hit]\ndice.pool = "3d20"\nlet.total = "{slow}"\noutcomes = [{{name = "A"}}]'
    table = Table.of(START + roll, "Character: Ann")
    with pytest.raises(DiceError, match="too long"):
        table.odds("ann hit")
    assert table.do("ann hit 1 2 3").detail == "1, 2, 3 → 210"


def test_an_adversarys_counter_starts_where_its_formula_says():
    rules = START + '[counters.nerve]\nmax = 9\nstarts = "hp_max - 1"'
    assert Table.of(rules, "Adversary: Imp\nHP: 4").counts("Imp") == {"hp": 4, "nerve": 3}
