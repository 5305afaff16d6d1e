from tests.support.evening import Evening, adversary, character


def test_the_worked_example_of_the_rules():
    evening = Evening(
        character("Kael", {"Fury": 2, "Second": 1, "Third": 1}),
        adversary("Fang", keywords={"Commander": 2, "Bite": 2, "Hunter": 1}),
    )
    evening.say("add fang")

    def step(line):
        receipt = evening.say(line)
        return receipt.title, evening.now.party[0].hope, evening.now.fear, evening.stress("Fang")

    assert step("kael fury vs fang bite 9 4") == ("Success with Hope", 3, 0, [0, 2, 0])
    assert step("kael fury vs fang 2 10") == ("Failure with Fear", 3, 1, [0, 2, 0])
    assert step("light kael fury") == ("Light stress", 3, 0, [0, 2, 0])
    assert evening.refusal("deep kael fury") == "Deep stress: 2 Fear needed, 0 held."
    assert step("kael fury vs fang 6 6") == ("Critical failure", 3, 0, [0, 2, 0])
    assert step("kael fury vs fang bite 11 3") == ("Success with Hope", 4, 0, [1, 3, 0])
    assert step("kael fury vs fang hunter 4 12") == ("Success with Fear", 4, 1, [1, 3, 1])
    assert evening.foe("Fang").status == "defeated"
    sums = [entry.receipt.detail for entry in evening.log if entry.receipt.faces]
    assert [each.split("= ")[1] for each in sums] == [
        f"{total} against 15" for total in (15, 14, 13, 15, 17)
    ]
