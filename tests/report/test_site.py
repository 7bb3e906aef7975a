"""The site in real Chromium, opened from file://."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from support.measured import CRASH, HOSTILE, OK, WRONG, across, error, publish

from harness.history.table import Table
from harness.history.timeline import histories
from harness.report.site import site_files
from harness.util.files import write_text

pytestmark = pytest.mark.xdist_group("browser")
expect.set_options(timeout=30_000)

SHAPES = error("mat1 and mat2 shapes cannot be multiplied (2x3 and 4x5)")
CELL = "2.2.0-cpu_pytorch_linux-x86_64_py3.11_no-gpu"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("site")
    metadata = "title: Shapes differ\nnature: misuse\ncause: They `differ`.\nsources: [https://example.org/1]"
    publish(root, "shapes", across(OK, SHAPES, error("other words"), OK, SHAPES), metadata, area="amp")
    publish(root, "silent", across(WRONG, None, OK) | across([OK, WRONG], build="cuda"), area="amp")
    publish(root, "hostile", across(error(HOSTILE)), f"title: {HOSTILE[:-7]!r}\nnature: bug", area="nn")
    refusal = "title: Refused\nnature: bug\nexpect: [{raises: ValueError, refusal: true}]"
    publish(root, "refused", across(None, None, CRASH, error("no", "ValueError")), refusal, area="nn")
    publish(root, "refused", across(None, None, OK, CRASH, build="cuda"), refusal, area="nn")
    for number in range(45):
        workspace = publish(root, f"filler-{number:02}", {}, area="tensor")
    table = Table.load(workspace)
    for name, text in site_files(table, histories(table)).items():
        write_text(root / "site" / name, text)
    return (root / "site/index.html").as_uri()


def find_chromium():
    """CI installs it, so there its absence is a failure."""
    for name in ("chromium", "chromium-browser", "google-chrome"):
        if program := shutil.which(name):
            return program
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up("Chromium is not installed")


@pytest.fixture(scope="module")
def browser():
    program = find_chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser, site):
    """Fails on a script error, and on a request for anything but the site's own files."""
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    page = context.new_page()
    errors = []
    requested = []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requested.append(request.url))
    page.goto(site)
    yield page
    context.close()
    assert not errors
    folder = site.removesuffix("index.html")
    assert [url for url in requested if not url.startswith(folder)] == []


def shown(page):
    return page.locator("tbody tr").evaluate_all("rows => rows.map(row => row.dataset.id)")


@pytest.mark.parametrize(
    "query", ["CANNOT be multi", "x.py line 3 RuntimeError: mat1 and mat2 shapes cannot be multiplied (64x10 and 7x1)"]
)
def test_search(page, query):
    page.get_by_label("Search").fill(query)
    assert shown(page) == ["shapes"]
    page.reload()
    assert shown(page) == ["shapes"]
    expect(page.get_by_label("Search")).to_have_value(query)


@pytest.mark.parametrize(
    ("choices", "rows"),
    [
        ({"Area": "amp"}, ["shapes", "silent"]),
        ({"Nature": "misuse"}, ["shapes"]),
        ({"Kind": "wrong"}, ["silent"]),
        ({"Build": "CUDA build, no GPU"}, ["silent", "refused"]),
        ({"My version": "2.4.0", "Build": "CPU build"}, []),
        ({"My version": "2.1.0", "Kind": "raises"}, ["hostile"]),
    ],
)
def test_filters(page, choices, rows):
    for label, value in choices.items():
        page.get_by_label(label, exact=True).select_option(value)
    assert shown(page) == rows


def test_a_version_that_was_not_run_is_not_called_clean(page):
    page.get_by_label("My version").select_option("2.6.0")
    expect(page.get_by_role("status")).to_have_text("torch 2.6.0 was not measured.")


def test_cells_differ_without_colour(page):
    assert page.locator("[data-id=shapes] td").all_inner_texts() == ["·", "A", "A", "·", "A", "", "", ""]
    assert page.locator("[data-id=silent] td").all_inner_texts() == ["≠", "", "·", "", "", "~≠", "", ""]


def test_a_cell_has_its_evidence(page):
    page.locator("[data-id=shapes] td").nth(1).click()
    evidence = page.locator("dialog .evidence")
    for text in (SHAPES.traceback, "3.11.9", "Some CPU", "numpy 1.26.4"):
        expect(evidence).to_contain_text(text)
    evidence.get_by_role("button", name="Copy").last.click()
    expect(evidence).to_contain_text("Copied")
    assert (
        page.evaluate("navigator.clipboard.readText()")
        == "torch-repro run shapes --env 2.2.0-cpu --source pytorch --rerun"
    )
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_deep_links(page, site):
    page.goto("about:blank")
    page.goto(f"{site}#failure=shapes&cell={CELL}")
    expect(page.locator("dialog li b")).to_have_text(["introduced", "reworded", "fixed", "returned"])
    page.get_by_role("link", name="2.4.0").last.click()
    expect(page.locator("main section")).to_contain_text("Fixed (2)Shapes differ")
    page.goto(f"{site}#release=2.3.0")
    expect(page.locator("main section")).to_contain_text("2.2.0 did not run")
    page.goto(f"{site}#failure=../gone")
    expect(page.get_by_role("dialog")).to_contain_text("No such failure")


def test_a_release_counts_what_diff_counts(page, site):
    page.goto(f"{site}#release=2.4.0")
    expect(page.locator("nav [id='release-2.4.0']")).to_have_text("2.4.02 fixed")
    expect(page.locator("main h3")).to_have_text(["Fixed (2)", "Seen in other builds, or across a gap"])
    expect(page.locator("main summary")).to_have_text("Could not be compared (47)")


def test_each_error_has_its_own_releases(page, site):
    page.goto(f"{site}#failure=refused")
    expect(page.get_by_role("dialog")).to_contain_text("B: not affected, as it is rightly refused: CPU build: 2.4.0")


def test_by_keyboard(page):
    page.get_by_label("Kind").focus()
    for key in ("Tab", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("dialog .evidence")).to_contain_text("2.2.0, CPU build")
    page.keyboard.press("Escape")
    expect(page.locator(f"[data-id=shapes] [data-column='{CELL}']")).to_be_focused()
    for _ in range(5):
        page.keyboard.press("PageDown")
    expect(page.locator("[data-id=filler-44] td")).to_be_focused()


def test_a_phone_scrolls_only_the_matrix(page):
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.locator(".matrix").evaluate("matrix => matrix.scrollTo(0, 1e5)")
    expect(page.locator("[data-id=filler-44]")).to_be_attached()
    expect(page.locator("thead")).to_contain_text("no GPU")
    expect(page.locator(".versions th").first).to_be_in_viewport()


def test_text_stays_text(page):
    page.locator("[data-id=hostile] td").first.click()
    expect(page.locator("dialog .evidence")).to_contain_text(HOSTILE.replace("\x1b[31m", ""))
    expect(page.locator("dialog h2")).to_contain_text("<script>")
    assert page.evaluate("window.hit") is None
    assert page.locator("body img, body script").count() == 0
