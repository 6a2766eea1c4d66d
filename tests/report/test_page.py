"""The page in a real browser."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)


@pytest.fixture
def page(browser, report, tmp_path):
    """Opened away from the report's other files. It may ask for nothing, and log no error."""
    address = Path(shutil.copy(report / "index.html", tmp_path)).as_uri()
    page, events = browser.new_page(offline=True), []
    page.on("request", lambda request: events.append(request.url))
    page.on("console", lambda message: events.append(message.text))
    page.on("pageerror", lambda error: events.append(error.message))
    page.goto(address)
    yield page
    page.close()
    assert events == [address]


def test_tabs_show_one_table_and_it_can_be_saved(page, report):
    section = page.locator("#translation-en")
    section.get_by_role("button", name="METEOR").click()
    assert section.locator(".panel:visible").get_attribute("data-name") == "meteor"
    with page.expect_download() as download:
        section.get_by_role("link", name="LaTeX").click()
    assert (
        download.value.path().read_bytes() == (report / "tables" / "translation-en-meteor.tex").read_bytes()
    )


def test_the_chosen_systems_marks_are_coloured_as_its_confusion_matrix_counts_them(page, odd_texts):
    section = page.locator("#punctuation-nl")
    counts = []
    for name in ("careful", odd_texts[1]):
        section.get_by_label("First system").select_option(label=name)
        hits = section.locator(".confusion").first.locator(".hit").all_inner_texts()
        marks = section.locator(".sentences p:nth-child(2)")
        assert marks.locator(".correct").count() == sum(int(hit or 0) for hit in hits)
        counts.append(marks.locator(".wrong").count())
    assert 0 < counts[0] < counts[1]
    colour = "mark => getComputedStyle(mark).backgroundColor"
    assert (
        len({marks.locator(f".{kind}").first.evaluate(colour) for kind in ("correct", "wrong", "missing")})
        == 3
    )
    section.get_by_label("only lines where the two differ").check()
    assert marks.count() == 0  # Both menus now name the same system.


def test_text_stays_text_and_fits_a_phone(page, odd_texts):
    text = page.locator("#punctuation-nl").inner_text()
    assert all(odd in text for odd in odd_texts)
    assert page.locator("img, .sentences b, th i").count() == 0
    assert page.locator("figure svg").count() >= 4
    page.set_viewport_size({"width": 380, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 380
