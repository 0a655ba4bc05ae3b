"""The static site, built from the wheel in a teacher's copy of the course."""

import json
import os
import re
import shutil
from contextlib import chdir
from types import SimpleNamespace

import nbformat
import pytest
from playwright.sync_api import expect

import rumix_edu as rx
from harness import pdf
from harness.midi import STAND_IN, lift, strike
from harness.player import Player
from harness.site import accessibility_faults, press
from harness.tour import tour
from harness.web_space import Visit, WebSpace, publish, unpack_wheel
from rumix_edu.classroom.code import read_code
from rumix_edu.classroom.folder import add_files
from rumix_edu.classroom.hand_in import begin, read_hand_in
from rumix_edu.classroom.report import Report
from rumix_edu.classroom.spreadsheet import spreadsheet
from rumix_edu.cli.course_copy import copy_course
from rumix_edu.curriculum.course import shipped_course
from rumix_edu.curriculum.own_lesson import copy_lesson
from rumix_edu.learner.record import roster
from rumix_edu.learner.record.transfer import merge
from rumix_edu.screens.table.play import new_table

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.browser]
OWN = "18_my_air"
# The same cell runs here and in the browser.
GAMES = """import zlib, rumix_edu as rx
def played(name):
    match = rx.Match(name, seed=5, contest=True)
    while not match.outcome and len(match.history) < 12:
        match.play(match.hint().move)
    return zlib.crc32(f"{match.save()}{match.tally(0).marks}{match.moves()}".encode())
print({name: played(name) for name in rx.GAMES})"""


def add_cell(course, code):
    book = nbformat.read(path := course / f"notebooks/{OWN}.ipynb", 4)
    book.cells.append(nbformat.v4.new_code_cell(code))
    nbformat.write(book, path)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    work = tmp_path_factory.mktemp("site")
    course, package = work / "course", unpack_wheel(work / "wheel")
    copy_course(shipped_course(), course)
    with chdir(course):
        copy_lesson(2, "Air")
    rx.tune("E5 D5 C5/2", title="An air").save(course / "notebooks/air.musicxml")
    add_cell(course, GAMES)
    add_cell(course, 'rx.piece("air.musicxml")')
    return SimpleNamespace(
        course=course, package=package, folder=publish(work / "www", course, package)
    )


@pytest.fixture
def host(built):
    with WebSpace(built.folder) as serving:
        yield serving


@pytest.fixture
def visit(chromium, host):
    visiting = Visit(chromium.browser, host)
    yield visiting
    visiting.close()


def saved(host, node_id):
    with host.page.expect_download() as saving:
        press(host, node_id)
    return saving.value.path()


def test_every_page_runs_in_one_python_and_asks_nothing_of_another_host(visit, host, capsys):
    names = {path.stem for path in (shipped_course() / "notebooks").glob("*.ipynb")}
    page = visit.open("")
    assert not accessibility_faults(page, "body")
    for name in sorted(names - {"for_python"}):
        visit.go(f"{name}.html")
        assert page.locator(".rx-host").count(), name
        assert not visit.faults() + page.locator(".rx-notice").all_inner_texts(), name
        text = page.locator("main").text_content()
        assert not re.findall(r"(?i)binder|kernel|jupyter|voil|run all", text), name
        links = page.locator("main a").evaluate_all("(all) => all.map((a) => a.href)")
        assert all((host.folder / link.removeprefix(host.url)).is_file() for link in links), name
    assert len(page.workers) == 1
    parts = {name for name, _ in host.sent if name.startswith("parts/")}
    assert sum((host.folder / name).stat().st_size for name in parts) < 15e6

    visit.go(f"{OWN}.html")
    expect(page.locator(".rx-host").last).to_contain_text("An air")
    exec(GAMES, {})
    assert page.locator(".rx-cell pre").text_content() == capsys.readouterr().out
    visit.go("licences.html")
    for words in ("Mozilla Public License", "LESSER GENERAL PUBLIC", "MuseScore", "Cuthbert"):
        expect(page.locator("main")).to_contain_text(words)
    page.go_back()
    expect(page).to_have_title("18. Air")
    assert not visit.faults()


def test_a_contest_from_a_link_is_played_offline_and_its_progress_opens_at_home(visit, host):
    visit.page.add_init_script(STAND_IN)
    page = visit.open(
        "games_room.html#v=1&deal=3&game=fives-intervals&seats=human,easy&rules=contest"
    )
    visit.kept_offline()
    host.offline = True
    page.reload()
    visit.ready()
    twin = new_table("fives-intervals", ["human", "easy"], 3, contest=True)
    player = Player(page.locator(".rx-host"), twin)
    player.press("settings")
    press(player.host, "share")
    expect(player.node("link")).to_have_text(page.url)
    player.press("close", "settings")
    version, twin.pace = player.host.get_attribute("data-version"), "instant"
    player.node("pace").select_option("instant")
    player.catch_up(version)
    player.press("close")
    assert player.ready()
    assert player.blunder()
    player.finish(player.check_page)

    explorer = visit.go("07_sharps_and_flats.html") and visit.widget("explorer")
    explorer.get_by_role("button", name="Connect a keyboard").click()
    expect(explorer.get_by_role("button", name="Disconnect the keyboard")).to_be_visible()
    strike(explorer, 66)
    lift(explorer, 66)
    expect(explorer).to_contain_text("F♯")

    page.reload()
    visit.ready()
    visit.go("index.html")
    expect(page.locator(".rumix-progress")).to_contain_text("the only copy of your progress")
    expect(page.get_by_role("img", name="Bar chart of your skills")).to_be_visible()
    answers, *_ = merge(roster(), saved(visit.widget("progress"), "learner-download").read_bytes())
    assert answers >= len(twin.match.tally(0).marks) > 3

    visit.go("teacher.html")
    press(desk := page.locator(".rx-host"), "tool-print")
    press(desk, "print-worksheet")
    expect(desk).to_contain_text("Connect to the internet")


def test_an_assignment_goes_from_its_link_to_a_printed_report(visit, tmp_path):
    page = visit.open("teacher.html")
    desk = page.locator(".rx-host")
    expect(desk).not_to_contain_text("My own lesson")
    for node_id in ("tool-set", "set-options", "set-forms-build", "set-skills-keyboard"):
        press(desk, node_id)
    expect(desk.get_by_role("img", name="QR code")).to_be_visible()
    link = desk.locator('[data-id="link"]').text_content().replace("\u2060", "")
    given = read_code(desk.locator('[data-id="code"]').text_content())

    visit.go(link)
    page.get_by_label("Your name").fill("Zoë")
    page.keyboard.press("Enter")
    learner, work = page.locator(".rx-host"), begin("Zoë", given).work
    for number, question in enumerate(work.questions, 1):
        answer = next(a for a in question.answers if a.right == (number < given.length))
        press(learner, f"answer-{question.answers.index(answer)}")
        if answer.right:
            press(learner, "next")
    hand_in = saved(learner, "hand-in")
    add_files(native := Report(), [(hand_in.name, hand_in.read_bytes())])
    marks = [point.right for point in read_hand_in(hand_in.read_bytes()).work.points]
    assert marks == [True] * (given.length - 1) + [False]

    visit.go("teacher.html")
    press(desk, "tool-report")
    desk.locator("input[type=file]").set_input_files(hand_in)
    expect(desk).to_contain_text("Marked 1 hand-in.")
    assert saved(desk, "report-csv").read_bytes() == spreadsheet(native)
    assert "Zoë" in pdf.text_of(*pdf.read(saved(desk, "report-pdf").read_bytes()))

    press(desk, "tool-music")
    press(desk, "music-example")
    expect(desk.get_by_role("button", name="Play")).to_be_visible()
    piece = rx.tune("E5 D5 C5/2", title="Uploaded").save(tmp_path / "up.musicxml")
    desk.locator("input[type=file]").set_input_files(piece)
    expect(desk.locator(".rx-heading")).to_have_text("Uploaded")
    page.get_by_role("button", name="Share this page").click()
    expect(page.locator("dialog svg")).to_be_visible()
    assert not visit.faults()


def test_a_new_version_waits_for_the_next_page_and_keeps_the_progress(visit, host, built, tmp_path):
    page = visit.open("02_note_names.html")
    visit.kept_offline()
    old = page.locator("html").get_attribute("data-version")
    course = shutil.copytree(built.course, tmp_path / "course")
    add_cell(course, "'new'")
    host.folder = publish(shutil.copytree(built.folder, tmp_path / "www"), course, built.package)
    assert not (host.folder / old).exists()

    (other := visit.context.new_page()).goto(f"{host.url}icon-192.png")
    visit.go("01_staff_positions.html")
    page.evaluate("""async () => {
        const kept = await navigator.serviceWorker.ready;
        while (!kept.waiting) await new Promise((done) => setTimeout(done, 50));
    }""")
    visit.go("05_interval_numbers.html")  # Another tab is open, so the old version stays.
    other.close()
    press(visit.widget("quiz"), "answer-0")
    assert page.locator("html").get_attribute("data-version") == old

    host.offline = True
    page.get_by_role("link", name="All lessons").click()
    expect(page.locator("html")).not_to_have_attribute("data-version", old)
    visit.ready()
    expect(page.locator(".rumix-progress")).to_contain_text("Welcome back")
    assert sum("pages" in name for name in page.evaluate("caches.keys()")) == 1


def test_a_download_that_is_cut_short_is_said_and_then_carries_on(visit, host):
    contents = next(host.folder.glob("v-*/contents.js")).read_text()
    last = [*json.loads(contents[contents.index("{") : -2])["first"]["verovio-module.mjs"]][-1]
    host.cuts = lambda name: name == last
    page = visit.open("02_note_names.html")
    expect(page.get_by_role("alert")).to_contain_text("A download was cut short")
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    host.cuts = lambda name: False
    page.get_by_role("button", name="Try again").click()
    expect(visit.widget("table")).to_be_visible()


def test_full_storage_is_said_and_the_lesson_goes_on(visit, host):
    quota = {"origin": f"http://127.0.0.1:{host.server_port}", "quotaSize": 1}
    visit.context.new_cdp_session(visit.page).send("Storage.overrideQuotaForOrigin", quota)
    page = visit.open("05_interval_numbers.html")
    press(visit.widget("quiz"), "answer-0")
    expect(page.locator(".rx-storage")).to_contain_text("its storage is full or switched off")
    expect(page.locator("#rx-offline")).to_contain_text("will not work offline")
    visit.go("index.html")
    answers, *_ = merge(roster(), saved(visit.widget("progress"), "learner-download").read_bytes())
    assert answers == 1


@pytest.mark.parametrize(
    ("types", "script", "said"),
    [
        ({".js": "text/plain"}, "", "Their MIME type must be text/javascript"),
        ({".css": "text/plain"}, "", "Their MIME type must be text/css"),
        ({}, "delete Promise.withResolvers", "This browser is too old"),
        ({}, "delete window.WebAssembly", "WebAssembly is switched off"),
    ],
)
def test_a_wrong_host_or_browser_is_named(visit, host, types, script, said):
    host.types = types
    visit.page.add_init_script(script or ";")
    expect(visit.open("").get_by_role("alert")).to_contain_text(said)


def test_a_page_opened_as_a_file_says_what_to_do(visit, built):
    visit.page.goto((built.folder / "index.html").as_uri())
    expect(visit.page.get_by_role("alert")).to_contain_text("rumix-edu site FOLDER --serve")


def test_the_tour(other_browser, host):
    pictures = os.environ.get("RUMIX_PICTURES")
    tour(other_browser, lambda notebook: f"{host.url}{notebook}.html", pictures)
