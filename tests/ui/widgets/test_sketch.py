from PySide6.QtCore import QRectF

from ui.widgets.sketch import Sketch


def test_a_paragraph_cut_short_says_so_and_runs_no_lines_together():
    sketch = Sketch(300)
    sketch.paragraph(QRectF(0, 0, 300, 0), "One\nTwo\nThree", most_lines=2)
    assert [each.text for each in sketch.texts] == ["One", "Two …"]
    assert sketch.elided


def test_a_section_is_drawn_again_only_when_what_it_depends_on_has_changed():
    drawn, sketch = [], None
    for word, width in ("a", 300), ("a", 300), ("b", 300), ("b", 200):

        def draw(part, word=word):
            drawn.append(word)
            part.text(QRectF(0, 0, 50, 20), word)

        sketch = Sketch(width, earlier=sketch)
        sketch.section(word, draw)
        assert [each.text for each in sketch.texts] == [word]
    assert drawn == ["a", "b", "b"]
