import json
import re
from pathlib import Path

import pytest

from tracker.commands.counters import SetCondition
from tracker.games import GAMES
from tracker.model.participant import participants_of
from tracker.storage.campaign_file import CampaignFile


@pytest.fixture
def shown(run):
    def show(game, *lines, conditions=()):
        assert run("new", "c.json", "--game", game, "--sample").status == 0
        assert not lines or run("do", "c.json", *lines).status == 0
        with CampaignFile.open(Path("c.json")) as file:
            for who in participants_of(file.timeline.now):
                for name, secret in conditions:
                    file.timeline.run(SetCondition(who.id, name, secret=secret))
            file.save()
        return [json.loads(run("show", "c.json", "--json", *p).out) for p in ([], ["--players"])]

    return show


def named(entries, name):
    return next(each for each in entries if name in each["name"])


def test_apocrypha_has_its_pool_hope_and_stress(shown):
    gm, players = shown(
        "apocrypha", "fear 4", "hope odile 3", "stress wickhound 2", "scene The Quay"
    )
    for table in gm, players:
        assert table["pools"] == {"fear": {"value": 4, "max": 12}}
        assert named(table["party"], "Odile") == {
            "name": "Odile Thorne",
            "counters": {"hope": {"value": 3, "max": 6}},
            "conditions": [],
            "at": None,
        }
        assert (table["game"], table["showing"], table["map"]) == ("apocrypha", None, None)
    assert gm["scene"] == "The Quay"
    assert named(gm["table"], "Wickhound")["counters"]["stress"] == {"value": 2, "max": 5}


def test_the_players_get_no_hidden_combatant_true_name_or_adversarys_counter(shown):
    gm, players = shown("apocrypha", "hide wickhound", "mask queen as Veiled Woman")
    assert named(gm["table"], "Wickhound")["hidden"]
    assert named(players["table"], "Veiled Woman")["counters"] == {}
    assert not {"Wickhound", "Queen"} & set(re.findall(r"\w+", json.dumps(players)))


def test_ogre_dust_has_its_map_and_squares(shown):
    for table in shown("ogre-dust", "place halla on c4", "meat halla 7", "status halla bleed 2"):
        halla = named(table["party"], "Halla")
        assert (halla["at"], halla["conditions"]) == ("C4", ["Bleed"])
        assert halla["counters"]["meat"]["value"] == 7
        assert table["map"] == {"columns": 14, "rows": 10}


@pytest.mark.parametrize("game", GAMES)
def test_only_the_gm_gets_a_secret_condition(shown, game):
    gm, players = shown(game, conditions=[("on fire", False), ("cursed", True)])
    assert {(*each["conditions"],) for each in gm["party"] + gm["table"]} == {("on fire", "cursed")}
    assert {(*each["conditions"],) for each in players["party"] + players["table"]} == {
        ("on fire",)
    }


def test_a_counter_with_no_upper_bound_has_no_max_for_the_players_either(shown):
    for table in shown("srd5", "set mara temp 5"):
        assert named(table["party"], "Mara")["counters"]["temp"] == {"value": 5, "max": None}
