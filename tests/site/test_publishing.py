"""What goes into a site and what stays out, and the folder that it is written to."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir
from hashlib import sha256
from http.server import ThreadingHTTPServer
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

import rumix_edu as rx
from rumix_edu.cli import main, site_command
from rumix_edu.curriculum.course import shipped_course
from rumix_edu.curriculum.own_lesson import copy_lesson
from rumix_edu.site import downloads
from rumix_edu.site.course import gather
from rumix_edu.site.folder import write
from rumix_edu.site.pages import body_of, page

OWN = "18_my_air.ipynb"


@pytest.fixture
def course(tmp_path):
    """An old copy, with few of the course's files, and a lesson of the teacher's own."""
    root = tmp_path / "course"
    (root / "notebooks").mkdir(parents=True)
    for name in ("00_start.ipynb", "02_note_names.ipynb"):
        shutil.copy(shipped_course() / "notebooks" / name, root / "notebooks")
    with chdir(root):
        copy_lesson(2, "Air")
    return root


def add(course, *cells):
    book = nbformat.reads((course / "notebooks" / OWN).read_text("utf-8-sig"), 4)
    book.cells += cells
    text = nbformat.writes(book).replace("\n", "\r\n")
    (course / "notebooks" / OWN).write_bytes(text.encode("utf-8-sig"))


def test_only_lessons_and_the_files_that_they_name_are_published(course):
    for name in ("air.xml", "private.xml"):
        rx.tune("C4 D4 E4 F4").save(course / name)
    shutil.copy(course / "notebooks" / OWN, course / "notebooks/marks.ipynb")
    cell = new_code_cell('rx.piece("../air.xml"), rx.piece("bach/bwv1.6")')
    cell.outputs = [new_output("stream", text="a secret")]
    add(course, cell)
    found = gather(course)
    assert {OWN, "H5_modes.ipynb"} <= set(found.notebooks)
    assert not {"marks.ipynb", "for_python.ipynb"} & set(found.notebooks)
    assert found.remarks == ["Left out marks.ipynb, which no lesson plan names."]
    wanted = {"air.xml", "lessons/18_my_air.md", f"notebooks/{OWN}", "notebooks/00_start.ipynb"}
    assert set(found.files) == wanted
    assert {Path(name).stem for name in found.corpus} == {"bwv1.6", "bwv66.6"}
    assert b"secret" not in b"".join([*found.files.values(), body_of(found, OWN).encode()])


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import numpy.fft", "imports numpy, which the site does not have"),
        ("%time 1", "not plain Python: %time 1"),
        ('rx.piece("lost.mxl")', "lost.mxl.* was not found"),
        ('rx.piece("../../outside.xml")', "inside the course’s folder"),
    ],
)
def test_a_cell_that_cannot_run_there_is_named_and_can_be_left_out(course, code, cause):
    rx.tune("C4 D4 E4 F4").save(course.parent / "outside.xml")
    add(course, new_code_cell(code, metadata={"tags": ["jupyter"]}))
    assert all(cell.source != code for cell in gather(course).notebooks[OWN])
    add(course, new_code_cell(code))
    with pytest.raises(rx.RumixError, match=f"{OWN}.*{cause}"):
        gather(course)


def test_a_damaged_notebook_or_plan_is_named(course):
    (course / "notebooks/02_note_names.ipynb").write_text('{"cells": [')
    with pytest.raises(rx.RumixError, match=r"02_note_names\.ipynb cannot be read"):
        gather(course)
    (course / "lessons/18_my_air.md").write_text("no head")
    with pytest.raises(rx.RumixError, match=r"18_my_air\.md"):
        gather(course)


def test_links_lead_to_pages_and_pictures_go_into_them(course):
    (course / "notebooks/my map.png").write_bytes(b"png")
    text = "[On](H5_modes.ipynb#x) ![a](my%20map.png) ![b](attachment:b.png) ![c](https://c.example/c.png)"
    picture = new_markdown_cell(text, attachments={"b.png": {"image/png": "Yg=="}})
    add(course, picture, new_code_cell('"</div><b>$1"'))
    found = gather(course)
    html = page(body_of(found, OWN), "v-1").decode()
    for part in ('"H5_modes.html#x"', "image/png;base64,cG5n", "base64,Yg==", "<title>18. Air<"):
        assert part in html
    assert 'data-code="&quot;&lt;/div&gt;&lt;b&gt;$1&quot;"' in html
    assert found.remarks == [
        f"{OWN} refers to https://c.example/c.png, which will not be on the site."
    ]


def test_a_second_build_replaces_only_the_files_of_the_first(tmp_path):
    (tmp_path / ".git").mkdir()
    write({"index.html": b"1", "v-1/a.js": b"1", "v-1/ui/b.js": b"1"}, tmp_path)
    (tmp_path / "CNAME").write_text("mine")
    write({"index.html": b"2", "v-2/a.js": b"2"}, tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {
        ".git",
        "CNAME",
        "index.html",
        "v-2",
        "rumix-site.json",
    }
    with pytest.raises(rx.RumixError, match="CNAME is in the way"):
        write({"index.html": b"3", "CNAME": b"3"}, tmp_path)
    assert (tmp_path / "index.html").read_text() == "2"


def test_a_record_of_the_first_version_is_read_and_reaches_nothing_outside(tmp_path):
    folder = tmp_path / "www"
    folder.mkdir()
    record = json.loads((Path(__file__).parents[1] / "fixtures/site/rumix-site-1.json").read_text())
    record["files"].append("../mine")
    (folder / "rumix-site.json").write_text(json.dumps(record))
    for path in (folder / "old.html", tmp_path / "mine"):
        path.touch()
    write({"index.html": b""}, folder)
    assert not (folder / "old.html").exists()
    assert (tmp_path / "mine").exists()


def test_the_command_refuses_a_folder_of_other_files_and_a_course_that_is_none(tmp_path, capsys):
    (tmp_path / "index.html").write_text("the school's")
    assert main(["site", str(tmp_path)]) == 1
    assert "is no site that this command made" in capsys.readouterr().err
    assert main(["site", str(tmp_path / "new"), "--course", str(tmp_path)]) == 1
    assert "is not a copy of the course" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]


def test_serve_shows_the_site_on_this_computer(course, tmp_path, monkeypatch):
    replies, pool = [], ThreadPoolExecutor()

    def browse(address):
        replies.append(pool.submit(build_opener(ProxyHandler({})).open, f"{address}a.js"))

    monkeypatch.setattr(site_command, "build", lambda found: {"a.js": str(found.root).encode()})
    monkeypatch.setattr(site_command.webbrowser, "open", browse)
    monkeypatch.setattr(ThreadingHTTPServer, "serve_forever", ThreadingHTTPServer.handle_request)
    monkeypatch.chdir(course / "notebooks")
    assert main(["site", str(tmp_path / "www"), "--serve", "--port", "0"]) == 0
    with pool, replies[0].result() as reply:
        assert reply.url.startswith("http://127.0.0.1:")
        assert (reply.headers["Content-Type"], reply.read()) == ("text/javascript", bytes(course))


def test_a_download_with_the_wrong_checksum_is_refused_and_fetched_again(tmp_path, monkeypatch):
    arrivals = iter([b"changed", b"right"])
    monkeypatch.setenv("RUMIX_EDU_CACHE", str(tmp_path))
    monkeypatch.setattr(downloads, "CHECKSUMS", {"a.mjs": sha256(b"right").hexdigest()})
    monkeypatch.setattr(downloads, "_fetch", lambda to: (to / "a.mjs").write_bytes(next(arrivals)))
    with pytest.raises(rx.RumixError, match=r"a\.mjs is not the file"):
        downloads.runtime()
    assert downloads.runtime() == downloads.runtime()


def test_a_first_build_with_nowhere_to_download_from_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("RUMIX_EDU_CACHE", str(tmp_path))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    with pytest.raises(rx.RumixError, match="The first build needs the network"):
        downloads.runtime()
    assert not any(tmp_path.iterdir())
