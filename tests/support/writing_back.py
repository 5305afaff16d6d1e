def open_write_back(gm, qtbot):
    """Gives the sheet once it has compared, which a busy machine does in the background."""
    gm.line("write back")
    return compared(gm, qtbot)


def compared(gm, qtbot):
    qtbot.waitUntil(lambda: gm.sheet.summary.text() != "Comparing…", timeout=60_000)
    return gm.sheet
