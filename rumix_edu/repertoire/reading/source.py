"""Finding a piece, and telling its format by what is in it. Nothing is fetched or cached."""

import os
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath

import music21

from rumix_edu.base.errors import RumixError, listing, quote
from rumix_edu.base.files import decode
from rumix_edu.repertoire.reading.abc import read_abc
from rumix_edu.repertoire.reading.draft import LARGEST, Draft, limit, tidy
from rumix_edu.repertoire.reading.formats import ENDINGS, FOREIGN, KINDS, export_advice
from rumix_edu.repertoire.reading.from_music21 import read_stream
from rumix_edu.repertoire.reading.midi import read_midi
from rumix_edu.repertoire.reading.musicxml import read_musicxml, unpacked


@contextmanager
def _blamed(what: str) -> Iterator[None]:
    """music21 meets a damaged file with any kind of error, and an odd one with warnings."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except RumixError:
        raise
    except Exception as error:
        raise RumixError(
            f"This {what} is damaged, or uses something that cannot be read ({tidy(error, 100)})."
        ) from error


def read_source(source: object, number: int | None = None) -> Draft:
    if isinstance(source, music21.stream.Stream):
        limit(len(source.recurse().notesAndRests), "notes and rests")
        with _blamed("stream"):
            return read_stream(source, Draft())
    if not isinstance(source, str | os.PathLike) or not (name := str(source).strip().strip('"')):
        raise RumixError(f"{quote(source)} is not a piece. Give the name of a file of {KINDS}.")
    if re.match(r"[a-z][a-z+]+:/", name, re.IGNORECASE):
        raise RumixError("Rumix Edu opens no web addresses. Download the file, and give its name.")
    try:
        path = Path(name).expanduser()
        path = path if path.is_file() else in_corpus(name)
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)
    except RumixError:
        raise
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise RumixError(f"{quote(name)} could not be read: {cause}.") from None
    return read_file(path.name, data, number)


def in_corpus(name: str) -> Path:
    """music21's own search would take any piece whose name merely holds this one."""
    root, wanted = music21.common.getCorpusFilePath(), "/" + name.lower().replace("\\", "/")
    found: dict[str, Path] = {}
    files = (path for path in root.rglob("*") if path.suffix in ENDINGS)
    for path in sorted(files, key=lambda path: ENDINGS.index(path.suffix)):
        work = path.relative_to(root).with_suffix("").as_posix()
        if f"/{work}".lower().endswith(wanted) or f"/{work}{path.suffix}".lower() == wanted:
            found.setdefault(work, path)
    if len(found) > 1:
        some = listing(sorted(found)[:3], "or")
        raise RumixError(f"Several pieces are called {quote(name)}. Choose one, such as {some}.")
    if not found:
        cause = "is a folder" if Path(name).is_dir() else "was not found"
        raise RumixError(
            f"{quote(name)} {cause}. Give the name of a music file, "
            'or of a piece in music21’s corpus, such as "bach/bwv66.6".'
        )
    return next(iter(found.values()))


def read_file(name: str, data: bytes, number: int | None = None) -> Draft:
    """With no title of its own, a piece is called after its file."""
    path = PurePath(name.strip())
    draft = _read(path.suffix.lower(), data, number)
    if PurePath(draft.title).suffix.lower() in ENDINGS:
        draft.title = PurePath(draft.title).stem
    draft.title = draft.title or tidy(path.stem)
    return draft


def _read(ending: str, data: bytes, number: int | None) -> Draft:
    if ending in FOREIGN or data.startswith(b"\x0fSIBELIUS"):
        raise export_advice(ending if ending in FOREIGN else ".sib")
    if len(data) > LARGEST:
        raise RumixError(f"This file is too big: the limit is {LARGEST // 10**6} MB.")
    if data.startswith((b"MThd", b"RIFF")) and b"MThd" in data[:24]:
        with _blamed("MIDI file"):
            return read_midi(data[data.index(b"MThd") :])
    if data.startswith(b"PK"):
        with _blamed("compressed file"):
            data = unpacked(data)
    text = re.sub(r"\r\n?", "\n", decode(data)).lstrip("\ufeff \t\n")
    if not text:
        raise RumixError("This file is empty.")
    if text.startswith("<"):
        with _blamed("MusicXML file"):
            return read_musicxml(text)
    if re.search(r"^(?:\*\*\w+\t+)*\*\*kern", text, re.MULTILINE):
        with _blamed("kern file"):
            return _read_kern(text)
    if re.search(r"^ *K:", text, re.MULTILINE) and (ending == ".abc" or "\0" not in text):
        with _blamed("ABC file"):
            return read_abc(text, number)
    if ending in ENDINGS:
        raise RumixError(f"This file is damaged: its name ends in {ending}, but it is not one.")
    raise export_advice(ending)


def _read_kern(text: str) -> Draft:
    rows = [row.strip() for row in text.split("\n") if row.strip()]
    limit(sum(row.startswith("=") for row in rows), "measures")
    music = (row for row in rows if row[0] not in "!*=")
    limit(sum(token != "." for row in music for token in row.split()), "notes and rests")
    if found := re.search(r"(?<!\S)\*M[\d+]*\d{3}\S*", text):  # music21 would build every beat.
        raise RumixError(f"{quote(found[0])} is not a time signature that can be read.")
    if set(next(row for row in reversed(rows) if row[0] != "!").split()) != {"*-"}:
        raise RumixError("This kern file is cut short: its last line of music should be *-.")
    reader = music21.converter.subConverters.ConverterHumdrum()
    reader.parseData("\n".join(rows))
    return read_stream(reader.stream, Draft())
