from PySide6.QtCore import QRectF

from ui.paint.sketch import Sketch


def test_a_paragraph_cut_short_says_so_and_runs_no_lines_together():
    sketch = Sketch(300)
    sketch.paragraph(QRectF(0, 0, 300, 0), "One\nTwo\nThree", most_lines=2)
    assert [each.text for each in sketch.texts] == ["One", "Two …"]
    assert sketch.elided
