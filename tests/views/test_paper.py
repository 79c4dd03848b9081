from pypdf import PdfReader
from PySide6.QtGui import QGuiApplication


def text(path):
    return " ".join(page.extract_text() for page in PdfReader(path).pages)


def test_export_follows_the_sheet_page(app, tmp_path):
    app.example("Scorch")
    page = app.page("Sheet")
    app.select(page.tracks, "Blank")
    app.export(tmp_path / "blank.pdf")
    assert "DARK SIDE POINTS:" not in text(tmp_path / "blank.pdf")
    app.select(page.kind, "Power cards")
    app.wait(lambda: not page.busy)
    assert page.status.text() == "1 page"
    app.export(tmp_path / "cards.pdf")
    assert "FORCE PUSH II" in text(tmp_path / "cards.pdf")


def test_a_droid_has_no_cards_but_has_a_stat_block(app):
    app.example("T7-VO")
    app.menu("cards")
    assert "no Force powers" in app.messages[-1]
    page = app.page("Sheet")
    app.select(page.kind, "Power cards")
    app.wait(lambda: not page.busy)
    assert "no Force powers" in page.notice.text()
    assert not page.print_button.isEnabled()
    app.menu("markdown")
    assert QGuiApplication.clipboard().text().startswith("### T7-VO\n")
