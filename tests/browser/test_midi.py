"""A lesson on a stand-in MIDI keyboard."""

from playwright.sync_api import expect

import rumix_edu as rx
from harness.midi import SEND, STAND_IN, lift, strike
from harness.player import Player
from harness.site import accessibility_faults, press
from harness.tables import presses_for
from rumix_edu.questions.facts import read_note
from rumix_edu.render.draw import CardFace
from rumix_edu.ui.midi import MidiInput

GAME = {"seed": 7, "pace": "instant"}


def play(host, key):
    strike(host, key)
    lift(host, key)


def key_of(node):
    if node.id.startswith("letter-"):
        return rx.Note(node.id[-1], 0, 2).midi
    return next((n.art.note.midi for n in node.walk() if isinstance(n.art, CardFace)), None)


def test_a_quiz_a_game_an_explorer_and_a_rhythm_are_played(site):
    site.page.add_init_script(STAND_IN)
    page = site.run(
        "rx.lesson(2).quiz()",
        f"rx.lesson(5).play(**{GAME})",
        'rx.explore("semitones")',
        'rx.tap(rx.tune("C4 C4 C4", time="3/4"))',
        'rx.quiz(rx.question("Write a major third above D.", rx.note("F#4")))',
        "from rumix_edu.questions.exercises import question_for\n"
        'rx.quiz(question_for("chord:ear:treble:D4:minor"))',
    )
    quiz, table, explorer, tapper, spelling, ear = map(page.locator(".rx-host").nth, range(6))
    quiz.get_by_role("button", name="Connect a keyboard").click()
    expect(quiz.get_by_role("button", name="Disconnect the keyboard")).to_be_visible()
    page.reload()
    expect(quiz.get_by_role("button", name="Disconnect the keyboard")).to_be_visible()

    for question in rx.lesson(2).quiz().app.questions:
        key = question.solution.key
        play(quiz, read_note("A5" if "<" in key else key).midi)
        if question.pad:
            press(quiz, "check")
        press(quiz, "next")
    expect(quiz).to_contain_text("All right at the first try")

    player = Player(table, twin := rx.lesson(5).play(**GAME).app)
    table.scroll_into_view_if_needed()
    table.focus()
    struck = 0
    while player.ready():
        for node_id in presses_for(twin, twin.match.advise("strong").move):
            if not (key := key_of(twin.draw().find(node_id))):
                player.press(node_id)
            while key and twin.draw().find(node_id).attrs["aria-pressed"] != "true":
                play(table, key)
                MidiInput(twin).play([key])
                struck += 1
    expect(player.root).to_have_attribute("data-over", "true")
    assert struck

    explorer.scroll_into_view_if_needed()
    explorer.focus()
    strike(explorer, 64, 67, 71)
    expect(explorer.locator(".rx-down")).to_have_count(3)
    expect(explorer.locator(".rx-played b")).to_have_text("E minor")
    lift(explorer, 64, 67, 71)
    expect(explorer.locator(".rx-down")).to_have_count(0)

    taps = [[[0x90, 60, 80], beat * 750] for beat in (3, 4, 5)]
    tapper.focus()
    tapper.locator("[data-taps]").evaluate(f"(pad, taps) => (pad.click(), ({SEND})(taps))", taps)
    expect(tapper.locator('.rx-explanation[data-verdict="right"]')).to_be_visible()
    lift(tapper, 60)

    spelling.scroll_into_view_if_needed()
    spelling.focus()
    play(spelling, 66)
    expect(spelling.locator(".rx-played")).to_be_in_viewport(ratio=0.9)
    assert not accessibility_faults(page)
    press(spelling, "spelled-G")
    press(spelling, "check")
    expect(spelling.locator('.rx-explanation[data-verdict="wrong"]')).to_contain_text("G♭")

    ear.scroll_into_view_if_needed()
    ear.focus()
    strike(ear, 57, 60, 64)
    expect(ear.locator(".rx-played button")).to_have_text(["minor"])
    page.keyboard.press("Enter")
    expect(ear.locator('.rx-explanation[data-verdict="right"]')).to_be_visible()


def test_with_no_keyboard_it_says_so_and_the_buttons_work(site):
    host = site.run("rx.lesson(2).quiz()").locator(".rx-host")
    said = set()
    for access in ("undefined", "() => Promise.reject(new DOMException('', 'NotAllowedError'))"):
        site.page.evaluate(f"void (navigator.requestMIDIAccess = {access})")
        host.get_by_role("button", name="Connect a keyboard").click()
        said.add(host.locator(".rx-played").inner_text())
        press(host, "mute")
        expect(host.locator(".rx-played")).to_have_count(0)
    assert len(said) == 2
    press(host, "answer-0")
    expect(host.locator(".rx-explanation")).to_be_visible()
