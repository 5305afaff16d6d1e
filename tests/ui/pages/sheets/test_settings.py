from PySide6.QtWidgets import QCheckBox


def test_the_form_follows_an_undo(gm):
    def ticked():
        boxes = (each for each in gm.sheet.findChildren(QCheckBox) if each.isVisible())
        return next(each for each in boxes if each.text() == "Show the Fear pool").isChecked()

    gm.menu("Display", "What the players may see")
    gm.click("Show the Fear pool")
    assert (ticked(), gm.now.sharing.fear) == (False, False)
    gm.press("Ctrl+Z")
    assert ticked()
    gm.click("Show the Fear pool")
    assert not gm.now.sharing.fear
