from tracker.model.receipt import Change, Receipt
from ui.paint.short_labels import brief_changes, calling_name


def brief(*owned):
    changes = [Change(owner=owner, what=what, before="2", after="1") for owner, what in owned]
    phrases = brief_changes(Receipt(title="Ada hits Orc", changes=changes))
    return [each.replace("\N{NO-BREAK SPACE}", " ") for each in phrases]


def test_owners_are_named_only_where_the_values_could_be_either_ones():
    assert brief(("Ada", "exp"), ("Orc", "hp")) == ["exp 2 → 1", "hp 2 → 1"]
    assert brief(("Ada", "hp"), ("Orc", "hp")) == ["Ada: hp 2 → 1", "Orc: hp 2 → 1"]


def test_a_keyword_is_never_cut_to_one_word():
    assert brief(("Ada", "Never Forgets a Debt")) == ["Never Forgets a Debt 2 → 1"]


def test_changes_without_a_label_say_whose_they_are_when_several_have_one():
    assert brief(("Ada", ""), ("Orc", "")) == ["Ada: 2 → 1", "Orc: 2 → 1"]
    assert brief(("Orc", ""), ("Orc", "")) == ["2 → 1 · 2 → 1"]


def test_nobody_with_a_name_is_called_by_their_title_alone():
    names = "Brother Anselm of the Gate", "Dr. Ilse Marr", "The Lady of Eels", "Captain", "The"
    assert [*map(calling_name, names)] == ["Anselm", "Ilse", "Lady", "Captain", "The"]
