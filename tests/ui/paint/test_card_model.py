from random import Random

from msgspec import Struct

from ui.paint.card_model import CardModel


class Card(Struct, frozen=True):
    key: int
    title: str


def test_it_follows_any_list_without_a_reset(qtmodeltester):
    model, chance, resets = CardModel(), Random(1), []
    model.modelReset.connect(lambda: resets.append(True))
    qtmodeltester.check(model)
    for _ in range(200):
        keys = chance.sample(range(8), chance.randint(0, 8))
        cards = [Card(key, chance.choice("ab")) for key in keys]
        model.follow(cards)
        assert [model.index(row).data() for row in range(model.rowCount())] == [
            c.title for c in cards
        ]
        assert model.cards == cards
    assert not resets


def test_only_a_changed_card_is_signalled():
    model, changed = CardModel(), []
    model.follow([Card(1, "a"), Card(2, "b")])
    model.dataChanged.connect(lambda first, last: changed.append((first.row(), last.row())))
    model.follow([Card(1, "a"), Card(2, "c")])
    assert changed == [(1, 1)]
