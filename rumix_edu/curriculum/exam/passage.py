"""Questions on real music. An item holds its music: "passage:note:BAR:VOICE:INDEX:MUSIC"."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files

import yaml

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError, quote
from rumix_edu.games.fives.melody import TUNES, read_melody
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.questions.exercises.grades import Grade, score_grade, scores_in
from rumix_edu.questions.exercises.recipe import RANGES
from rumix_edu.questions.facts import write
from rumix_edu.questions.question import Question
from rumix_edu.repertoire.piece import Piece
from rumix_edu.repertoire.questions import Maker, keys, pitches
from rumix_edu.repertoire.questions.rhythms import VALUES, values_near
from rumix_edu.repertoire.questions.spot import Asked, Spot, marked, posed, spots_of
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Item
from rumix_edu.theory.interval import number_name, split_code
from rumix_edu.theory.key import key, key_with
from rumix_edu.theory.meter import meter
from rumix_edu.theory.notation import typed
from rumix_edu.theory.steps.interval import explain_number
from rumix_edu.theory.tonality import MODES
from rumix_edu.theory.tune import Voices, read_score
from rumix_edu.theory.wording import capital

PREFIX, LONGEST = "passage:", 1000
_TUNES = ("twinkle", "clair", "hans", "winter", "joy")
_TEMPO = 84


def _this_number(spot: Spot) -> Asked | None:
    if not (named := pitches.this_interval(spot)) or len(spot.item.notes) > 1:
        return None
    number = split_code(str(named.fact))[1]
    low, high = sorted(item.notes[0] for item in spot.layer[spot.index : spot.index + 2])
    question = choosing(
        f"{spot.where()}: what is the number of the interval between the two marked notes?",
        number,
        range(2, 9),
        decide=lambda _: Judged(f"number-{number}"),
        truth=lambda: explain_number(low, high, spot.setting.clefs[spot.staff]),
        label=lambda said: capital(number_name(said)),
        instead=lambda _: reply("Count every line and space, with both notes included."),
    )
    shown = question.changed(figures=named.question.figures, sounds=named.question.sounds)
    return Asked("number", number, spot, shown)


def _this_value(spot: Spot) -> Asked | None:
    item = spot.item
    if item.beats not in VALUES or item.tie or spot.held or "fermata" in item.signs:
        return None
    skill = "dots" if item.dots else "sixteenths" if item.beats == VALUES[0] else "note-values"
    shown = spot.alone({spot.index: marked(item)})
    question = choosing(
        f"{spot.where()}: what is the value of the marked note?",
        item.beats,
        values_near(spot),
        decide=lambda _: Judged(skill),
        truth=lambda: Explanation(f"It is {item.value(article=True)}", figures=(shown,)),
        label=lambda said: capital(Item(item.notes, said).value()),
        instead=lambda said: reply(f"That is too {'long' if said > item.beats else 'short'}."),
    )
    return Asked("value", item.beats, spot, posed(question, spot, shown))


# The passage is in view, so nothing asks for its time signature or for a missing note.
_MAKERS: dict[str, Maker] = {
    "key": keys.the_key,
    "note": pitches.this_note,
    "value": _this_value,
    "number": _this_number,
    "interval": pitches.this_interval,
    "chord": pitches.this_chord,
}
_KINDS = {
    1: ("key", "note", "value", "number", "note"),
    2: ("key", "note", "value", "number", "note"),
    3: ("key", "note", "interval", "value", "interval"),
    4: ("key", "note", "interval", "interval", "chord"),
    5: ("key", "note", "interval", "chord", "chord"),
}


@lru_cache(maxsize=64)
def read_music(music: str) -> Piece:
    """Its title, key, time signature and one, two or four voices, parted by semicolons."""
    title, home, time, *voices = music.split(";")
    staves: list[Voices] = [voices[:2], voices[2:]] if voices[2:] else [*voices]
    score = read_score(staves, meter(time), key(home).sharps, ["treble", "bass"][: len(staves)])
    return Piece(score, _TEMPO, title, key(home))


def _tune(name: str) -> str:
    melody = read_melody(TUNES[name])
    score, home = melody.score, key_with(melody.score.sharps, "major")
    notes = " | ".join(typed(bar.layers[0]) for bar in score.bars)
    return f"{melody.title};{home};{score.settings[0].meter};{notes}"


@cache
def music_for(grade: int) -> list[str]:
    """Tunes at first; then a chorale's outer voices, and from grade 4 all four."""
    chorales = yaml.safe_load(files(__package__).joinpath("chorales.yaml").read_text("utf-8"))
    every = [_tune(name) for name in _TUNES if grade < 3]
    for number, (home, time, *voices) in chorales.items():
        kept = voices[:1] if grade < 3 else voices[::3] if grade == 3 else voices
        title = f"From a chorale set by J. S. Bach, BWV {number.replace('.', '/')}"
        every.append(";".join([title, home, time, *kept]))
    return [music for music in every if score_grade(read_music(music).score) <= grade]


def _suits(asked: Asked, grade: int) -> bool:
    match asked.kind, asked.fact:
        case "note", _:
            clef = asked.spot.setting.clefs[asked.spot.staff]
            return clef.position(asked.spot.item.notes[0]) in RANGES["wide"]
        case "interval", str(code):
            return grade > 3 or code[0] in "mMP"
        case "chord", (root, quality):
            (bar,) = next(scores_in(asked.question.figures)).bars
            bass = min(item.notes[0] for layer in bar.layers for item in layer if item.roles)
            return quality in ("major", "minor") and (grade > 4 or bass.spelling == root)
    return True


def _pick(grade: int, chance: Chance) -> str:
    """A grade may have a signature without its minor key, and then another passage is drawn."""
    music = chance.pick(music_for(grade))
    return music if Grade(grade).has_key(key(music.split(";")[1])) else _pick(grade, chance)


def passage_items(grade: int, chance: Chance) -> Iterator[str]:
    """No two have the same answer."""
    music, seen = _pick(grade, chance), set()
    for kind in _KINDS[grade]:
        found = filter(None, map(_MAKERS[kind], chance.shuffled(spots_of(read_music(music)))))
        asked = next(a for a in found if _suits(a, grade) and (kind, a.fact) not in seen)
        seen.add((kind, asked.fact))
        yield f"{PREFIX}{kind}:{asked.spot.bar}:{asked.spot.voice}:{asked.spot.index}:{music}"


def piece_in(item: str) -> Piece:
    return read_music(item.split(":", 5)[-1])


def stand_ins(item: str) -> list[str]:
    """Exercises that ask the same, and so have the same spoilers."""
    kind, _, spot, _ = _asked(item)
    if kind == "note":
        return [f"note:name:{spot.setting.clefs[spot.staff].name}:{write(spot.item.notes[0])}"]
    modes = MODES if kind in ("key", "signature") else ()
    return [f"signature:name:treble:{spot.setting.sharps}:{mode}" for mode in modes]


def passage_question(item: str) -> Question:
    return _asked(item).question.changed(item=item)


@lru_cache(maxsize=1024)
def _asked(item: str) -> Asked:
    parts = item.split(":", 5)
    if len(item) <= LONGEST and len(parts) == 6 and parts[1] in _MAKERS and parts[5].count(";") > 2:
        for spot in spots_of(piece_in(item)):
            here = [*map(str, (spot.bar, spot.voice, spot.index))] == parts[2:5]
            if here and (asked := _MAKERS[parts[1]](spot)):
                return asked
    raise RumixError(f"{quote(item)} is not a question on a passage.")
