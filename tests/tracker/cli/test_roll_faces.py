import json


def test_faces_follow_the_dice(run):
    answer = json.loads(run("roll", "4dF+2", "-1", "0", "1", "1").out)
    assert (answer["groups"], answer["total"]) == ([{"rolls": [-1, 0, 1, 1]}], 3)
