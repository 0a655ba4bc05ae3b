"""A teacher's own music: see it, hear it, cut it, ask about it and print it, with no code."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from rumix_edu.base.errors import RumixError
from rumix_edu.paper.document import PAPERS
from rumix_edu.printouts.piece_sheet import piece_sheet
from rumix_edu.repertoire.piece import Piece, piece, uploaded
from rumix_edu.repertoire.questions import USUAL_LENGTH, questions_on
from rumix_edu.repertoire.reading.draft import LARGEST, literal
from rumix_edu.screens.quiz.app import Quiz
from rumix_edu.screens.table.play import course_table
from rumix_edu.theory.interval import code_name
from rumix_edu.theory.key import key_name
from rumix_edu.theory.sound import Sound, perform
from rumix_edu.theory.steps.meter import MEASURE
from rumix_edu.theory.wording import an, capital, count, term
from rumix_edu.ui import parts
from rumix_edu.ui.app import App
from rumix_edu.ui.nodes import Child, Download, File, Node, Upload, el
from rumix_edu.ui.parts import button, line

EXAMPLE = "bach/bwv66.6"
FIRST_SHOWN = 16
"""The measures that are chosen when a piece is opened."""
_SIZES = ("A1", "m2", "M2", "m3", "M3", "P4", "A4", "d5", "P5", "m6", "M6", "m7", "M7", "P8")
MOVES = {"": "no"} | {
    f"{sign}{code}": f"{way} {an(code_name(code))}"
    for sign, way in (("", "up"), ("-", "down"))
    for code in _SIZES
}
FILES = {"pdf": "PDF", "musicxml": "MusicXML", "mid": "MIDI", "svg": "Picture (SVG)"}


def _passage(whole: Piece, chosen: Mapping[str, str]) -> Piece:
    part = int(chosen["part"]) if chosen["part"] else None
    music = whole.excerpt(int(chosen["first"]), int(chosen["last"]), part)
    return music.transpose(chosen["move"]) if chosen["move"] else music


class MyMusic(App):
    def __init__(self) -> None:
        super().__init__()
        self.whole: Piece | None = None
        self.music: Piece | None = None
        """The passage that is chosen."""
        self.chosen = {"questions": str(USUAL_LENGTH), "seed": "1", "paper": "a4"}
        self.said = self.problem = ""

    def _trying(self, work: Callable[..., object], *given: object) -> None:
        """What fails is said, and changes nothing."""
        self.said = self.problem = ""
        try:
            work(*given)
        except RumixError as error:
            self.problem = literal(str(error))

    def _open(self, files: Sequence[File] = ()) -> None:
        whole = uploaded(files[0].name, files[0].data) if files else piece(EXAMPLE)
        numbers = whole.score.numbers
        span = {"first": str(numbers[0]), "last": str(min(numbers[-1], FIRST_SHOWN))}
        self.chosen |= span | {"part": "", "move": ""}
        self.whole, self.music = whole, _passage(whole, self.chosen)

    def _choose(self, field: str, value: str) -> None:
        assert self.whole
        chosen = self.chosen | {field: value}
        if int(chosen["first"]) > int(chosen["last"]):
            chosen |= {"first": value, "last": value}
        self.music, self.chosen = _passage(self.whole, chosen), chosen

    def _quiz(self, music: Piece) -> None:
        asked = questions_on(music, int(self.chosen["seed"]), int(self.chosen["questions"]))
        self.show(Quiz(asked, self.wording, rhythmic=True))

    def _fives(self, music: Piece) -> None:
        self.show(course_table("fives-tune", seats=["human", "easy"], piece=music))

    def _give(self, music: Piece, ending: str, data: bytes) -> None:
        chosen = self.chosen
        about = [music.title[:40], chosen["first"], chosen["last"]]
        about += [
            music.parts[0] * bool(chosen["part"]),
            MOVES[chosen["move"]] * bool(chosen["move"]),
        ]
        name = "-".join(re.findall(r"\w+", " ".join(about))) + ending
        self.download = Download(name, lambda: data)
        self.said = f"Look for {name} in your downloads."

    def _save(self, music: Piece, kind: str) -> None:
        self._give(music, f".{kind}", music.file(f".{kind}", self.chosen["paper"]))

    def _print(self, music: Piece, thing: str) -> None:
        seed, length = self.chosen["seed"], self.chosen["questions"]
        document = piece_sheet(music, int(seed), int(length))[thing == "key"]
        data = document.pdf(self.chosen["paper"], self.wording)
        self._give(music, f"-{thing}-{seed}-{length}-questions.pdf", data)
        self.problem = literal(document.warning())

    def _select(self, field: str, label: str, choices: Mapping[str, str]) -> Node:
        take = partial(self._trying, self._choose, field)
        return parts.select(f"music-{field}", label, choices, self.chosen[field], take)

    def _button(self, name: str, label: str, work: Callable[..., object], *given: object) -> Node:
        action = partial(self._trying, work, *given)
        return button(f"music-{name}", label, action, primary=name == "quiz")

    def _about(self, whole: Piece, music: Piece) -> Child:
        key = key_name(music.key) if music.key else ""
        facts = (count(whole.measures, MEASURE), f"{music.meter} time" * bool(music.meter), key)
        measures = {str(n): str(n or term("pickup", "upbeat")) for n in whole.score.numbers}
        players = {"": "all"} | {str(n): literal(name) for n, name in enumerate(whole.parts)}
        return [
            el("p.rx-soft", " · ".join(filter(None, facts))),
            el("ul.rx-rules", (el("li", said) for said in whole.remarks))
            if whole.remarks
            else None,
            line(
                self._select("first", f"From {MEASURE}", measures),
                self._select("last", f"To {MEASURE}", measures),
                self._select("part", "Part", players) if whole.parts[1:] else None,
                self._select("move", "Transpose", MOVES),
            ),
        ]

    def _uses(self, music: Piece) -> Child:
        questions = el(
            ".rx-print-tile",
            line(
                self._select("questions", "Questions", parts.as_choices((6, USUAL_LENGTH, 20))),
                self._select("seed", "Set", parts.as_choices(range(1, 21))),
                self._select("paper", "Paper", {paper: capital(paper) for paper in PAPERS}),
            ),
            line(
                self._button("quiz", "Start the quiz", self._quiz, music),
                self._button("worksheet", "Download a worksheet", self._print, music, "worksheet"),
                self._button("key", "Download its answer key", self._print, music, "key"),
                self._button("fives", "Transpose it in a game of Fives", self._fives, music),
            ),
        )
        files = (self._button(kind, name, self._save, music, kind) for kind, name in FILES.items())
        return questions, line(el("span.rx-soft", "Download this passage"), files)

    def draw(self) -> Node:
        if self.inner:
            back = button("music-back", "Back to the music", partial(self.show, None))
            return el(".rx-stack", line(back), self.embed())
        whole, music = self.whole, self.music
        chooser = Upload(partial(self._trying, self._open), LARGEST)
        opening = line(
            parts.file_button("music-file", f"Choose {'another' if whole else 'a'} file", chooser),
            None if whole else self._button("example", "Try a Bach chorale", self._open),
        )
        told = [
            el("p.rx-problem", self.problem, role="alert"),
            el("p.rx-soft", self.said, role="status"),
        ]
        if not (whole and music):
            advice = (
                "Bring a piece that your class is learning. In MuseScore, Sibelius, Finale or "
                "Dorico, export it as MusicXML. MIDI, ABC and kern files work too."
            )
            return parts.box("music", "My own music", el("p", advice), opening, told)
        playing = line(
            parts.hear("music-play", perform(music.score, music.tempo, "Play")),
            button("music-stop", "Stop", None, sound=Sound(())),
        )
        return parts.box(
            "music",
            "My own music",
            el(".rx-line.rx-spread", el("p.rx-heading", literal(whole.title)), opening),
            self._about(whole, music),
            self._uses(music),
            told,
            playing,
            parts.picture(music.score),
        )
