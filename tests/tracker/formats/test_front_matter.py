import pytest

from tracker.formats.front_matter import FrontMatterField, MarkdownDocument
from tracker.formats.read_problems import Unreadable

ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12)
)


def settings(yaml):
    return MarkdownDocument.split(f"---\n{yaml}\n---\n").settings()


def test_both_parts_keep_their_line_numbers():
    document = MarkdownDocument.split("\n---\nFear: '3' # so far\nmood: {hue: 1}\n---\nBody")
    assert document.settings() == {
        "fear": FrontMatterField(3, "3"),
        "mood": FrontMatterField(4, None),
    }
    assert document.body.split("\n")[5] == "Body"


@pytest.mark.parametrize("text", ["Body", "---\nfear: 3", "Body\n---\nfear: 3\n---"])
def test_text_without_front_matter_is_all_body(text):
    document = MarkdownDocument.split(text)
    assert (document.body, document.settings()) == (text, {})


def test_a_modest_alias_is_followed_and_a_tag_is_not_obeyed():
    found = settings("start: &n 2\nfear: *n\nagain: &n !!python/name:os.getcwd here")
    assert (found["fear"].text, found["again"].text) == ("2", "here")


@pytest.mark.parametrize(
    ("yaml", "cause"),
    [
        pytest.param(ALIAS_BOMB, "5,000 values, YAML aliases included", id="alias bomb"),
        pytest.param("a: " + "[" * 90_000, "50 deep", id="deep brackets"),
        pytest.param("[" * 90_000, "50 deep", id="deep brackets for a key"),
        pytest.param("- " * 40_000, "50 deep", id="deep lists"),
        pytest.param("a: " + "b" * 100_000, "100,000 characters", id="long"),
        ("a: *nobody", "not valid YAML"),
        ("a: \x80", "not valid YAML"),
        ('a: "\\UFFFFFFFF"', "not valid YAML"),
        ("%YAML 1.9\n--- a", "not valid YAML"),
    ],
)
def test_hostile_or_broken_yaml_is_refused_by_name(yaml, cause):
    with pytest.raises(Unreadable, match=cause):
        settings(yaml)
