"""While a button is down, its answer is worked out on a copy."""

from copy import deepcopy

import pytest

import rumix_edu as rx
from rumix_edu.tutor.record import household
from rumix_edu.widgets.playing import new_table
from rumix_edu.widgets.wire import wire
from tests.support.games import preset
from tests.support.tables import presses_for, wrong_presses


def drawn(app):
    return wire(app.draw(), [*app.chain()][-1].wording)


def foreseen(app, node_id):
    """The scene and the moment that a press would bring, if the app can tell."""
    seen = []
    app.foresee(app.draw().find(node_id).action, lambda: seen.extend([drawn(app), app.moment()]))
    return seen


def all_of(table):
    session = {name: part for name, part in vars(table.session).items() if name != "match"}
    return deepcopy([session, table.match.history, table.attempts]), table.cue, drawn(table)


@pytest.mark.parametrize("name", rx.GAMES)
def test_a_press_is_foreseen_exactly_and_nothing_changes(name):
    table = new_table(name, seed=7, **preset(name))

    def press(node_id):
        before, moment = all_of(table), table.moment()
        scene, coming = foreseen(table, node_id)
        assert all_of(table) == before
        table.press(node_id)
        assert scene == drawn(table)
        assert (coming == moment) == (table.moment() == moment)

    for _ in range(3):
        while table.session.computers_turn:
            table.press("next")
        if table.finished:
            break
        for node_id in wrong_presses(table) or ():
            press(node_id)
        for node_id in presses_for(table, table.match.hint().move):
            press(node_id)
    assert table.match.history


def test_a_table_is_foreseen_inside_other_apps():
    practice = rx.practice().app
    practice.inner.show(new_table("pear", seed=7))
    before = drawn(practice)
    scene, _ = foreseen(practice, "stock")
    assert drawn(practice) == before
    practice.press("stock")
    assert scene == drawn(practice) != before
    assert foreseen(practice, "undo") == foreseen(practice, "review-back") == []


def test_a_wrong_answer_that_is_never_let_go_is_on_no_record():
    widget = rx.play("fives-triads", seed=7)
    table, sent = widget.app, []
    while table.session.computers_turn:
        table.press("next")
    *picks, last = wrong_presses(table)
    for node_id in picks:
        table.press(node_id)
    widget.refresh()
    widget.send = lambda content, buffers: sent.append(content)
    scene, moment = widget.scene, widget.scene["moment"]
    widget._receive(widget, {"down": last, "moment": moment - 1})
    assert sent == []
    widget._receive(widget, {"down": last, "moment": moment})
    assert len(sent) == 1
    assert widget.scene is scene
    widget.refresh()
    assert not household().learner.attempts()
    widget._receive(widget, {"press": last})
    assert household().learner.attempts()


def test_a_demo_is_not_foreseen():
    demo = rx.demo("pear", seed=7).app
    demo.press("take-over", "all")
    assert foreseen(demo, "stock") == []
