import pytest

from tracker.recap.phrasing import introduced, recalled


@pytest.mark.parametrize(
    ("name", "count", "words"),
    [
        ("Drowned Sailor", 1, "a drowned sailor"),
        ("Ash Wolf", 1, "an ash wolf"),
        ("Ash Wolf", 3, "three ash wolves"),
        ("Watchman", 14, "14 watchmen"),
        ("Shaman", 2, "two shamans"),
        ("Harpy", 2, "two harpies"),
        ("Restless Dead", 2, "two restless dead"),
        ("Colossus", 2, "two colossuses"),
        ("Cultist of Vane", 2, "two cultists of Vane"),
        ("A Stranger", 2, "two strangers"),
        ("K-9 Drone", 2, "two K-9 drones"),
        ("Captain Vane", 1, "Captain Vane"),
        ("Mother Spider", 1, "Mother Spider"),
        ("Jory the Rat", 1, "Jory the Rat"),
        ("The Mire Hound", 1, "The Mire Hound"),
        ("Wickhound", 1, "a wickhound"),
        ("Cultist of Vane", 1, "a cultist of Vane"),
        ("Vane's Hound", 1, "Vane's Hound"),
        ("Vane's Guard", 2, "two of Vane's guards"),
        ("Goblin (Archer)", 2, "two goblins (Archer)"),
        ("Man-at-Arms", 2, "two men-at-arms"),
        ("Knight in Black", 2, "two knights in Black"),
        ("Matriarch", 2, "two matriarchs"),
        ("Lich", 2, "two liches"),
        ("Caiman", 2, "two caimans"),
        ("Musk Ox", 2, "two musk oxen"),
        ("Pumpkin", 2, "two pumpkins"),
        ("...", 1, "..."),
    ],
)
def test_a_kind_is_told_from_a_name(name, count, words):
    assert introduced(name, count) == words


def test_some_of_those_introduced():
    told = [recalled("Drowned Sailor", *some) for some in [(1, 1), (1, 3), (2, 3), (2, 2), (3, 3)]]
    assert told == [
        "the drowned sailor",
        "a drowned sailor",
        "two drowned sailors",
        "both drowned sailors",
        "all three drowned sailors",
    ]
