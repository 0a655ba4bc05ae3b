"""Text that is worded late, so that a change of setting rewrites everything shown.

Explanations are written with placeholders: f"{note:name}" is a note's name, f"{note:full}" adds
its octave, f"{note:a}" puts "a" or "an" before it, who(seat) and whose(seat) name a player, and
length_name(beats) names a note value. **Stars** mark bold text. A Wording fills them in.

Notebooks and plans mark their note names by hand, in English: <var>C E♭ G</var>.
"""

import re
from collections.abc import Hashable
from dataclasses import dataclass, fields, is_dataclass, replace
from fractions import Fraction
from functools import cache
from typing import Any, TypeVar, cast

from rumix_edu.base.errors import choose
from rumix_edu.theory.names import LETTERS, spell, system

T = TypeVar("T")

JOINER = "\N{WORD JOINER}"
"""Invisible. It parts characters that together would be markup."""
LENGTH_SYSTEMS = ("american", "british")
_LENGTHS = {
    "8": ("double whole", "breve"),
    "4": ("whole", "semibreve"),
    "2": ("half", "minim"),
    "1": ("quarter", "crotchet"),
    "1/2": ("eighth", "quaver"),
    "1/4": ("sixteenth", "semiquaver"),
    "1/8": ("thirty-second", "demisemiquaver"),
    "1/16": ("sixty-fourth", "hemidemisemiquaver"),
    "1/32": ("hundred-twenty-eighth", "semihemidemisemiquaver"),
}
_PLACEHOLDER = re.compile(
    r"⟦(?:(?P<form>name|full|a):(?P<letter>[A-G]),(?P<alter>-?[012]),(?P<octave>\d)"
    r"|term:(?P<american>[^|⟧]+)\|(?P<british>[^|⟧]+)"
    r"|(?P<case>who|whose):(?P<seat>\d)"
    r"|(?P<article>a-)?(?P<symbol>note|rest):(?P<beats>[1248]|1/(?:[248]|16|32)))⟧"
)
_MARKED = re.compile(r"<var>(.*?)</var>")
_TYPED = re.compile(r"\b([A-G])(♯♯?|♭♭?|[𝄪𝄫]|)(?![^\W\d])")
_SENTENCE_START = re.compile(r"(^|[.!?] )(\*\*)?$")
ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"),
    *("ninth", "tenth", "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth"),
)


def who(seat: int) -> str:
    """A player. Use the past tense after it: it may become "you"."""
    return f"⟦who:{seat}⟧"


def whose(seat: int) -> str:
    return f"⟦whose:{seat}⟧"


def length_name(beats: Fraction, *, rest: bool = False, article: bool = False) -> str:
    """'quarter note' or 'crotchet', with "a" or "an" before it if asked."""
    return f"⟦{'a-' if article else ''}{'rest' if rest else 'note'}:{beats}⟧"


def term(american: str, british: str) -> str:
    """Words that differ across the Atlantic. They follow the choice of names for lengths."""
    return f"⟦term:{american}|{british}⟧"


def ordinal(number: int) -> str:
    if 1 <= number <= len(ORDINALS):
        return ORDINALS[number - 1]
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th') }"


def an(words: str) -> str:
    """Words with "a" or "an" before them. For a note use f"{note:a}"."""
    sound = words.lstrip("*").lower()
    vowel = sound.startswith(("a", "e", "i", "o", "18")) and not sound.startswith("one")
    return f"{'an' if vowel else 'a'} {words}"


def count(number: int, thing: str, things: str = "") -> str:
    """'1 card', '2 cards'."""
    return f"{number} {thing if number == 1 else things or thing + 's'}"


def verbatim(text: str) -> str:
    """People's own text, made safe from being read as a placeholder or as bold marks."""
    return re.sub(r"[*⟦]", rf"\g<0>{JOINER}", text)


def marked(text: str) -> str:
    """A cell's label or title, with placeholders for the note names between <var> and </var>."""

    def name(found: re.Match[str]) -> str:
        alter = {"𝄪": 2, "𝄫": -2}.get(found[2], found[2].count("♯") - found[2].count("♭"))
        return f"⟦name:{found[1]},{alter},4⟧"

    return _MARKED.sub(lambda found: _TYPED.sub(name, found[1]), text)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def _respelled(names: str) -> dict[str, str]:
    pairs = ((spell(x, a), spell(x, a, names)) for x in LETTERS for a in range(-2, 3))
    return {old: new for old, new in pairs if old != new}


@cache
def _fields_of(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) else ()


@dataclass(frozen=True)
class Wording:
    """The reader's choice of words."""

    names: str = "english"
    lengths: str = "american"
    players: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "names", system(self.names))
        lengths = choose(self.lengths, LENGTH_SYSTEMS, "a system of names for note lengths")
        object.__setattr__(self, "lengths", lengths)

    def fill(self, text: str) -> str:
        """Text with its placeholders filled in, and its bold marks kept."""
        return _PLACEHOLDER.sub(self._word, text) if "⟦" in text else text

    def plain(self, text: str) -> str:
        return self.fill(text).replace("**", "")

    def glossary(self) -> dict[str, object]:
        """What `static/prose.js` needs to word a page's Markdown: each name that is not English."""
        return {"names": self.names, "spelled": _respelled(self.names)}

    def apply(self, value: T) -> T:
        """A copy of a value in which all text, however deep, is plain."""
        if isinstance(value, str) and type(value) is str:
            return cast(T, self.plain(value))
        if isinstance(value, tuple) and type(value) is tuple:
            return cast(T, tuple(map(self.apply, value)))
        changed = {
            name: worded
            for name in _fields_of(cast(Hashable, type(value)))
            if (part := getattr(value, name)) and (worded := self.apply(part)) != part
        }
        return cast(T, replace(cast(Any, value), **changed)) if changed else value

    def _word(self, found: re.Match[str]) -> str:
        if found["form"]:
            name = spell(found["letter"], int(found["alter"]), self.names)
            if found["form"] == "a":
                # A lone letter is read by its own name: "an F", but "a Fis".
                lone = not name[1:2].isalpha()
                name = f"{'an' if name[0] in ('AEFH' if lone else 'AE') else 'a'} {name}"
            else:
                return name + found["octave"] if found["form"] == "full" else name
        elif found["american"]:
            name = found[self.lengths]
        elif found["case"]:
            seat = int(found["seat"])
            name = self.players[seat] if seat < len(self.players) else f"Player {seat + 1}"
            if found["case"] == "whose":
                name = "your" if name == "you" else f"{name}’s"
        else:
            british = self.lengths == "british"
            name = _LENGTHS[found["beats"]][british]
            if found["symbol"] == "rest" or not british:
                name += f" {found['symbol']}"
            if found["article"]:
                name = an(name)
        opens = _SENTENCE_START.search(found.string, max(0, found.start() - 4), found.start())
        return capital(name) if opens else name
