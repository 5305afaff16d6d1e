"""Renders Markdown as rich text or PDF, with links and images disabled."""

from collections.abc import Sequence

from markdown_it import MarkdownIt
from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import QFont, QPageLayout, QTextDocument

from ui import theme
from ui.widgets.pdf_writer import SCREEN_DPI, pdf_writer

_POINTS_PER_INCH = 72


def html_of(markdown: str, keep_line_breaks: bool = False) -> str:
    parser = MarkdownIt("commonmark", {"html": False, "breaks": keep_line_breaks})
    parser.enable("table").disable(["image", "link", "autolink", "reference"])
    html: str = parser.render(markdown)
    return html.replace("<table>", '<table width="99%">')  # at 100, rounding makes it overflow


def style_sheet(rule_colour: str) -> str:
    serif = theme.TITLE.font.family()
    return f"""
        h1, h2, h3 {{ font-family: "{serif}"; margin-top: 16px; margin-bottom: 4px; }}
        h1 {{ font-size: x-large; margin-top: 0; }}
        h2 {{ font-size: large; }}
        h3 {{ font-size: medium; }}
        p {{ margin-top: 5px; margin-bottom: 5px; }}
        pre {{ white-space: pre-wrap; }}
        table {{ border-collapse: collapse; margin-top: 6px; margin-bottom: 8px; }}
        th {{ text-align: left; }}
        th, td {{ border-bottom: 1px solid {rule_colour}; padding: 3px 8px 3px 0; }}
    """


def pdf_of(title: str, sheets: Sequence[str]) -> bytes:
    """Black on white, with each sheet of Markdown on a page of its own."""
    buffer = QBuffer()
    writer = pdf_writer(buffer, title, QMarginsF(20, 18, 20, 18))
    document = QTextDocument()
    document.setDefaultFont(_unhinted(theme.BODY.font))
    document.setDefaultStyleSheet(style_sheet("#999999"))
    first, *others = (html_of(each, keep_line_breaks=True) for each in sheets)
    document.setHtml(
        first + "".join(f'<div style="page-break-before: always">{o}</div>' for o in others)
    )
    area = writer.pageLayout().paintRect(QPageLayout.Unit.Point).size()
    document.setPageSize(QSizeF(area * SCREEN_DPI / _POINTS_PER_INCH))
    document.print_(writer)
    return bytes(buffer.data().data())


def _unhinted(font: QFont) -> QFont:
    copy = QFont(font)
    copy.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return copy
