"""No secret picture and no secret moment changes a pixel of the players' screen, in any game."""

import pytest
from PySide6.QtCore import QAbstractAnimation, QEvent, QObject, QTimer

from tests.support.tv import TV, add_picture
from tracker.commands.combatants import AddCombatants, SetFate, SetHidden, SetMajor, SetPublicName
from tracker.commands.pictures import DeletePicture, RenamePicture, ShowPicture
from tracker.commands.portraits import SetPortrait, ShowCombatant
from tracker.commands.story import SaveScene
from tracker.games import GAMES, load_game
from tracker.model.encounter import Fate
from tracker.model.picture import Portrait
from tracker.model.portrait_owner import owner_of
from tracker.model.story import Scene
from tracker.storage import catalog


@pytest.fixture(params=GAMES)
def gm(request, launch):
    return launch(catalog.create_sample(load_game(request.param)))


@pytest.fixture
def tv(gm):
    tv = TV(gm)
    tv.window.fade.setDuration(3_600_000)  # so that a fade is seen, however slow the machine is
    return tv


@pytest.fixture
def run(gm):
    return gm.workspace.store.apply_or_raise


@pytest.fixture
def secret(gm, tmp_path):
    return add_picture(gm, tmp_path, "zyzzyva")


@pytest.fixture
def villain(gm):
    """A stat block that is not on the table."""
    present = {each.block.name for each in gm.now.combatants}
    return next(each for each in gm.now.library if each.name not in present)


def last(gm):
    return gm.now.combatants[-1].id


@pytest.mark.parametrize("under", ["the table", "a card"])
def test_what_is_hidden_changes_no_pixel_and_causes_no_card(gm, tv, run, secret, villain, under):
    if under == "a card":
        gm.line("clock 1 Zenith", "tick zenith")
    before, card, timer = tv.pixels(), tv.words, tv.moments.timer.timerId()
    assert bool(card) == (under == "a card")
    for step in (
        lambda: run(SetPortrait(owner_of(villain), Portrait(file=secret.file))),
        lambda: run(AddCombatants(villain.id, hidden=True)),
        lambda: run(SetPublicName((last(gm),), "Stranger")),
        lambda: run(SetPublicName((last(gm),))),
        lambda: run(SetFate(last(gm), Fate.DEAD)),
        lambda: gm.press("Ctrl+Z"),
        lambda: gm.line("clock 1 Plot secret", "tick plot"),
        lambda: run(SaveScene(Scene(title="The crypt", backdrop=secret.file))),
        lambda: run(RenamePicture(secret.id, "The traitor")),
        lambda: run(DeletePicture(secret.id)),
        lambda: gm.press("Ctrl+Z"),
    ):
        step()
        assert tv.pixels() == before, gm.log[-1].title
        assert (tv.words, tv.moments.timer.timerId()) == (card, timer)
        assert secret.file not in repr((tv.window.stage.view, tv.window.cover))
    gm.press("F4")
    run(SetHidden((last(gm),), False))
    assert tv.shows_telltale()


def test_a_mask_keeps_the_true_portrait_off_every_card_until_it_drops(gm, tv, run, secret, villain):
    run(SetPortrait(owner_of(villain), Portrait(file=secret.file)))
    run(AddCombatants(villain.id, hidden=True))
    run(SetPublicName((last(gm),), "Stranger"))
    run(SetHidden((last(gm),), False))
    assert tv.words == "ENTER Stranger"
    for step in lambda: None, tv.let_a_card_pass, lambda: run(ShowCombatant(last(gm))):
        step()
        assert not tv.shows_telltale()
    gm.line("show off")
    masked = tv.pixels()
    for take_back in "undo", f"mask {villain.name} as Stranger":
        run(SetPublicName((last(gm),)))
        assert tv.words == f"STRANGER IS {villain.name}"
        assert tv.shows_telltale()
        tv.window.animated = True  # it must not fade away either
        gm.line(take_back)
        tv.window.animated = False
        assert tv.pixels() == masked


def test_a_withdrawn_card_does_not_fade_into_the_next(gm, tv, run, secret, villain):
    run(SetPortrait(owner_of(villain), Portrait(file=secret.file)))
    run(AddCombatants(villain.id))
    gm.line("clock 1 Zenith", "tick zenith")
    assert tv.shows_telltale()
    tv.window.animated = True
    run(SetHidden((last(gm),), True))
    assert tv.words == "TIME IS UP Zenith"
    assert not tv.shows_telltale()


def test_only_the_chosen_part_of_a_picture_is_ever_shown(gm, tv, run, villain, tmp_path):
    group = add_picture(gm, tmp_path, "group", right="green")
    run(SetPortrait(owner_of(villain), Portrait(file=group.file, across=1, zoom=1.1)))
    run(AddCombatants(villain.id, hidden=True))
    run(SetHidden((last(gm),), False))
    assert tv.window.cover.moment.faces[0].portrait.file == group.file
    assert not tv.shows_telltale()
    gm.press("F4")
    for command in SetMajor(last(gm), False), SetMajor(last(gm), True), ShowCombatant(last(gm)):
        run(command)
        assert not tv.shows_telltale(), command
    run(ShowPicture(group.id))
    assert tv.shows_telltale()


def test_nothing_shows_through_the_curtain_or_waits_behind_it(gm, tv, run, secret):
    gm.press("F6")
    before, curtain = tv.pixels(), tv.window.cover
    run(SaveScene(Scene(title="Zither Hall", backdrop=secret.file)))
    for line in "end", "scene zither", "show zyzzyva":
        gm.line(line)
        assert (tv.window.cover, tv.window.stage.view) == (curtain, None)
        assert tv.pixels() == before, line
    gm.press("F6")
    assert tv.words is None
    assert tv.shows_telltale()


class Paints(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def test_once_its_cards_have_passed_it_neither_repaints_nor_writes(gm, tv, qtbot, dreadsheet_home):
    def files():
        return {each: each.stat().st_mtime_ns for each in dreadsheet_home.rglob("*")}

    gm.line("break 5", "break off", "clock 1 Zenith", "tick zenith")
    tv.window.animated = True
    tv.window.fade.setDuration(50)
    tv.let_a_card_pass()
    qtbot.waitUntil(lambda: tv.window.fade.state() is QAbstractAnimation.State.Stopped)
    gm.workspace.store.file.flush()
    tv.pixels()
    paints, written = Paints(), files()
    tv.window.installEventFilter(paints)
    qtbot.wait(100)
    assert (paints.count, files()) == (0, written)
    assert [each for each in tv.control.findChildren(QTimer) if each.isActive()] == []
    gm.line("say Hush")
    assert paints.count
    gm.workspace.store.file.flush()
    assert files() != written
