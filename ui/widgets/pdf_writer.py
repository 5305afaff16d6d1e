"""Begins a PDF."""

from PySide6.QtCore import QBuffer, QLocale, QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize, QPdfWriter

SCREEN_DPI = 96


def pdf_writer(buffer: QBuffer, title: str, margins: QMarginsF) -> QPdfWriter:
    """On the paper that is usual here. The margins are in millimetres."""
    in_inches = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Dreadsheet")
    writer.setPageSize(QPageSize.PageSizeId.Letter if in_inches else QPageSize.PageSizeId.A4)
    writer.setPageMargins(margins, QPageLayout.Unit.Millimeter)
    return writer
