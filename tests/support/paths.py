"""Where the tests find the project's own files."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests" / "fixtures"


def manual_page(page):
    return (ROOT / "docs" / page).read_text(encoding="utf-8")
