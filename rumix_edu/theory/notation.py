"""One measure of one voice as people type it: "3(C4/8 D4/8 E4/8) G4/4~ G4/4[p] r/4"."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from fractions import Fraction

from rumix_edu.base.errors import RumixError, fold, listing, quote
from rumix_edu.base.text import clean
from rumix_edu.theory.beams import tuplets
from rumix_edu.theory.figure import Item, Layer, Tuplet, duration
from rumix_edu.theory.meter import FOUR_FOUR, Meter
from rumix_edu.theory.parse import notes
from rumix_edu.theory.signs import GRACES, SIGNS, SLUR_END, SLUR_START

MOST_LAYERS = 4
LONGEST_TEXT = 24
"""Over or under a note."""
_TOKEN = re.compile(
    r"\[[^\[\]]*\]|:?\|\|?:?|[0-9]{1,2}(?::[0-9]{1,2})?\(|[^\s,;\[\]()~>|:]+|[^\s,;]"
)
_ITEM = re.compile(r"([^/]+)(?:/(breve|1|2|4|8|16|32|64)(\.{0,2}))?", re.IGNORECASE)
_FLAT = re.compile(r"(?<=\b[A-G])b(?=m|dim|aug|add|sus|[^a-z]|$)|b(?=\d|[IV])")
"""In a chord symbol or a numeral: Bb7, Cm7b5, bVI."""
_SIGNS = {sign: sign for sign in SIGNS} | {
    "stacc": "staccato",
    "ten": "tenuto",
    "pause": "fermata",
    "cresc": "crescendo",
    "dim": "diminuendo",
    "decresc": "diminuendo",
    "decrescendo": "diminuendo",
    "tr": "trill",
}


def tokens(text: str) -> list[str]:
    """Notes and rests, signs in square brackets, barlines, and each other mark by itself."""
    found: list[str] = _TOKEN.findall(re.sub(r" ?([/+]) ?", r"\1", " ".join(text.split())))
    return found


def read_layer(text: str, names: str = "english", meter: Meter = FOUR_FOUR) -> Layer:
    """Notes and rests in a row. One with no length is a quarter note."""
    reader = Reader(names)
    layer = reader.measure(tokens(clean(text, 'notes with lengths such as "C4/4 r/4"')), meter)
    reader.finish()
    return layer


class Reader:
    """Reads the measures of one voice in turn, since a slur may pass a barline."""

    def __init__(self, names: str) -> None:
        self.names = names
        self.open: list[tuple[str, int]] = []
        """The brackets that wait for their end, each with the index of its first item."""

    def measure(self, words: list[str], meter: Meter) -> Layer:
        items: list[Item] = []
        self.open = [(bracket, -1) for bracket, _ in self.open]
        for word in words:
            if word.endswith("("):
                self.open.append((word, len(items)))
            elif word[0] not in "[)~>":
                slurs = (SLUR_START,) * self.open.count(("(", len(items)))
                items.append(replace(self._item(word), signs=slurs))
            elif not items:
                raise RumixError(f"{quote(word)} belongs after a note, as in C4/4[p] or C4/4~.")
            elif word == ")":
                self._close(items, meter)
            else:
                items[-1] = self._marked(items[-1], word)
        if any(bracket != "(" or first == len(items) for bracket, first in self.open):
            raise RumixError(
                "A bracket is not closed in its measure. A triplet is 3(C4/8 D4/8 E4/8)."
            )
        if len(items) == 1 and "R" in words:
            return (replace(items[0], beats=meter.length, rest="measure"),)
        return tuple(items)

    def finish(self) -> None:
        if self.open:
            raise RumixError("A slur has no end. Put ) after its last note: (C4/4 D4/4).")

    def _item(self, word: str) -> Item:
        found = _ITEM.fullmatch(word)
        if not found or word in ":]":
            raise RumixError(
                f"{quote(word)} is not a note with a length. Write the note or r for a rest, "
                "a slash, then 1, 2, 4, 8, 16, 32 or breve: C4/4 is a quarter note and r/8 an "
                "eighth rest. One or two dots may follow."
            )
        value = (found[2] or "4").lower()
        beats = Fraction(8) if value == "breve" else Fraction(4, int(value))
        rest = found[1].lower() in ("r", "rest")
        pitches = () if rest else tuple(sorted(notes(found[1].split("+"), self.names)))
        return Item(pitches, beats * (2 - Fraction(1, 2 ** len(found[3] or ""))))

    def _close(self, items: list[Item], meter: Meter) -> None:
        if not self.open:
            raise RumixError("There is a ) with no ( before it.")
        bracket, first = self.open.pop()
        if bracket == "(" and first < len(items) - 1:
            items[-1] = replace(items[-1], signs=(*items[-1].signs, SLUR_END))
        elif bracket == "(" or len(items) - first < 2:
            raise RumixError("Round brackets hold two or more notes: (C4 D4) or 3(C4/8 D4/8 E4/8).")
        else:
            items[first:] = _tuplet(bracket[:-1], tuple(items[first:]), meter)

    def _marked(self, item: Item, word: str) -> Item:
        if word == "~":
            return replace(item, tie=True)
        if word == "[":
            raise RumixError("There is a [ with no ] after it.")
        for sign in ["accent"] if word == ">" else word[1:-1].split(","):
            item = self._signed(item, sign.strip())
        return item

    def _signed(self, item: Item, typed: str) -> Item:
        if typed[:1] in ("^", "_"):
            if len(text := typed[1:].strip()) > LONGEST_TEXT:
                raise RumixError(f"{quote(text)} is too long: the limit is {LONGEST_TEXT} letters.")
            text = _FLAT.sub("♭", text.replace("#", "♯"))
            return replace(item, above=text) if typed[0] == "^" else replace(item, label=text)
        name = fold(typed).removesuffix(".")
        if not item.notes and name != "fermata" and name != "pause":
            what = "an accent" if name == "accent" else quote(typed)
            raise RumixError(f"A rest has {what}, but a rest is silent. Move it to a note.")
        if name == "accent":
            return replace(item, accent=True)
        kind, _, small = typed.partition(" ")
        if kind.lower() in GRACES:
            if not 1 <= len(small.split()) <= 8:
                raise RumixError(f"Give one to eight small notes after it, as in C5/4[{kind} D5].")
            name, item = kind.lower(), replace(item, grace=notes(small, self.names))
        if name not in _SIGNS:
            raise RumixError(
                f"{quote(typed)} is not a sign for a note. Choose {listing(SIGNS, 'or')}. "
                "Text goes above as [^G7] and below as [_V7]."
            )
        sign = _SIGNS[name]
        return item if sign in item.signs else replace(item, signs=(*item.signs, sign))


def _tuplet(ratio: str, items: Layer, meter: Meter) -> Layer:
    count, *given = map(int, ratio.split(":"))
    if not 2 <= count <= 16 or given in ([0], [count]) or any(item.tuplet for item in items):
        raise RumixError(
            f"{ratio}( is not a group that can be written. A group has 2 to 16 notes in the time "
            "of another number, as in 3( or 5:4(, and holds no other group."
        )
    part = duration(items) / count
    if part.numerator.bit_count() > 1 or part.denominator.bit_count() > 1:
        raise RumixError(
            f"The notes in {ratio}( ) do not make {count} equal parts. "
            "Write 3(C4/8 D4/8 E4/8), or 3(C4/4 D4/8) for a long one and a short one."
        )
    within = given[0] if given else _usual(count, part, meter)
    return tuple(
        replace(item, beats=item.beats * within / count, tuplet=Tuplet(count, within, not n))
        for n, item in enumerate(items)
    )


def _usual(count: int, part: Fraction, meter: Meter) -> int:
    """In compound time a group takes the place of a dotted beat, if it can fill one."""
    if count in (2, 4):
        return 3
    dotted = 3 if count < 7 else 6 if count < 13 else 12
    dotted *= 2 if count == 5 and 6 * part == 3 * meter.unit_length else 1
    fills = meter.kind == "compound" and count % 3 and dotted * part >= 3 * meter.unit_length
    return dotted if fills else 6 if count == 8 else 1 << ((count - 1).bit_length() - 1)


def typed(layer: Layer) -> str:
    """A layer as `read_layer` reads it."""
    return " ".join(with_tuplets(map(_typed, layer), layer, _ratio))


def _ratio(tuplet: Tuplet) -> str:
    return "3" if tuplet == Tuplet(3, 2, True) else f"{tuplet.count}:{tuplet.within}"


def with_tuplets(items: Iterable[str], layer: Layer, ratio: Callable[[Tuplet], str]) -> list[str]:
    """The words for a layer's items, with each tuplet in brackets after its ratio."""
    words = list(items)
    for group in tuplets(layer):
        if tuplet := layer[group.start].tuplet:
            words[group[0]] = f"{ratio(tuplet)}({words[group[0]]}"
            words[group[-1]] += ")"
    return words


def _typed(item: Item) -> str:
    value = "breve" if item.undotted == 8 else 4 / item.undotted
    word = f"{_joined('+', item.notes) or 'r'}/{value}{'.' * item.dots}"
    signs = [
        f"{s} {_joined(' ', item.grace)}" if s in GRACES else s for s in item.signs if s in SIGNS
    ]
    signs += [mark + text for mark, text in (("^", item.above), ("_", item.label)) if text]
    brackets = f"[{', '.join(signs)}]" if signs else ""
    return (
        f"{'(' * item.signs.count(SLUR_START)}{'R' if item.rest == 'measure' else word}"
        f"{'>' * item.accent}{'~' * item.tie}{brackets}"
        f"{')' * item.signs.count(SLUR_END)}"
    )


def _joined(between: str, parts: Iterable[object]) -> str:
    return between.join(map(str, parts))
