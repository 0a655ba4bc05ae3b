"""What the screens do on the site, tried without a browser."""

import re
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest

import rumix_edu as rx
from harness.classroom import thirds
from harness.games import pairwise
from harness.tables import text_of
from rumix_edu.base import place
from rumix_edu.classroom.code import write_code
from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.session import Session, fit_seats
from rumix_edu.games import game_named
from rumix_edu.render.plot import Paint, Plot
from rumix_edu.screens.desk.hand_ins import HandIns
from rumix_edu.screens.table.deal_link import deal_link, linked_deal

SITE = "https://school.example/music/"
RELEASED = Path(__file__).parents[1] / "fixtures/site/deal-1.txt"


@pytest.fixture
def at(monkeypatch):
    def arrive(address):
        monkeypatch.setattr(place, "address", address)

    arrive(f"{SITE}teacher.html#old=1")
    return arrive


@pytest.mark.parametrize("name", rx.GAMES)
def test_a_deal_with_any_options_comes_back_from_its_link(at, name):
    usual = game_named(name, contest=True)
    for game in (game_named(name), *map(usual.configured, [*pairwise(usual)][:8])):
        seats = fit_seats(["human", "strong"], game.players)
        at(deal_link(Session(RawMatch(game, 41), seats)))
        assert place.address.startswith(f"{SITE}games_room.html#")
        opened = linked_deal(place.asked())
        assert (opened.game, opened.seats, opened.match.seed) == (game, seats, 41)


def test_a_link_of_the_first_version_opens_its_table(at):
    at(RELEASED.read_text().strip())
    room = rx.games_room().app
    game = room.inner.match.game
    assert (game.name, game.contest, game.clef) == ("fives-intervals", True, "bass")
    assert (room.inner.match.seed, room.inner.session.seats) == (7, ("human", "easy"))
    room.press("all-games")
    assert "From your link" in text_of(room)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("v=1", "v=2", "newer Rumix Edu"),
        ("=contest", "=cont", "Part of it is missing"),
        ("deal=7", "deal=seven", "deal number"),
        ("bass", "<b>", "clef cannot be"),
        ("fives-intervals", "chess", "chess"),
        ("human,easy", "human," * 20 + "easy", "players cannot be"),
    ],
)
def test_a_bad_link_says_why_and_leaves_the_room_open(at, old, new, cause):
    at(RELEASED.read_text().strip().replace(old, new))
    room = rx.games_room().app
    assert room.inner is None
    assert cause in text_of(room)


def test_an_assignment_opens_from_its_link_and_a_bad_code_can_be_mended(at):
    link = place.link_to("assignment.ipynb", code=write_code(thirds()))
    at(link)
    assert rx.assignment().app.given == thirds()
    at(link[:-1])
    page = rx.assignment().app
    assert page.problem
    assert page.code == write_code(thirds())[:-1]


def test_what_needs_the_teachers_own_computer_is_offered_only_there(at):
    def offered():
        return rx.teacher().app.draw().find("tool-own"), HandIns().draw().find("report-read")

    assert not any(offered())
    at("")
    assert all(offered())


def test_a_chart_has_the_same_marks_with_and_without_matplotlib(at):
    plot = Plot(100, 80)
    plot.bar(5, 6, 30, -4, Paint("right", 0.5, "ink"))
    plot.note_head(40, 40, Paint("base"))
    plot.line(0, 100, 20)
    plot.text(10, 30, "<b> & $x$", "soft", align="left")

    def marks():
        for mark in ET.fromstring(plot.svg()):
            numbers = re.findall(r"[\d.]+", mark.get("d") or f"{mark.get('x')} {mark.get('y')}")
            colours = re.findall(r"\w+: var\(.*?\)", mark.get("style"))
            yield mark.text, colours, pytest.approx([*map(float, numbers)], abs=0.01)

    written = [(text, colours, numbers.expected) for text, colours, numbers in marks()]
    at("")
    assert len(written) == 4
    assert written == [*marks()]
