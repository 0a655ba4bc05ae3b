"""MusicXML, plain or compressed. It is checked and tidied here, and music21 reads it."""

import io
import zipfile
import zlib
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from music21.musicxml.xmlToM21 import MusicXMLImporter, PartParser
from music21.stream import Part

from rumix_edu.base.errors import RumixError
from rumix_edu.repertoire.reading.draft import (
    LARGEST_UNPACKED,
    UNSURE,
    Draft,
    limit,
    pitched,
    tidy,
)
from rumix_edu.repertoire.reading.formats import export_advice
from rumix_edu.repertoire.reading.from_music21 import read_stream

_MOST_ELEMENTS = 1_200_000
_PLAIN = {"sharp", "flat", "natural", "double"}
"""The words in the name of an accidental that is no microtone."""
_UNUSED = {"print", "credit", "defaults", "figured-bass", "technical", "frame", "beam", "stem"} | {
    "accidental",  # music21 would let it overrule the pitch.
    "identification",
    "measure-style",
    "staff-details",
    "midi-instrument",  # music21 would take a transposition from it.
    "score-instrument",
}


class _Importer(MusicXMLImporter):
    def xmlPartToPart(self, mxPart: Element, mxScorePart: Element) -> Part | None:
        parser = PartParser(mxPart, mxScorePart=mxScorePart, parent=self)
        # To keep a part sorted, music21 would go over all its measures for each new one.
        parser.stream.isSorted = parser.stream.autoSort = False
        parser.parse()
        parser.stream.autoSort = True
        return parser.stream if parser.appendToScoreAfterParse else None


def unpacked(data: bytes) -> bytes:
    """The score in a compressed file."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        names = archive.namelist()
        if any(name.lower().endswith(".mscx") for name in names):
            raise export_advice(".mscz")
        scores = [n for n in names if n.lower().endswith((".xml", ".musicxml"))]
        scores = [n for n in scores if not n.startswith(("META-INF", "__MACOSX"))]
        if "META-INF/container.xml" in names:
            listing = _parsed(_member(archive, "META-INF/container.xml").decode(errors="replace"))
            named = (entry.get("full-path", "") for entry in listing.iter("rootfile"))
            scores = [name for name in named if name in names] or scores
        if not scores:
            raise RumixError("This compressed file holds no MusicXML score.")
        return _member(archive, scores[0])
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError):
        raise RumixError(
            "This compressed file is damaged or locked, and cannot be unpacked. Export it again."
        ) from None


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    entry = archive.getinfo(name)
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile  # MusicXML allows no other, and they unpack without bound.
    if entry.file_size > LARGEST_UNPACKED:
        raise RumixError(
            f"This file is too big: the limit is {LARGEST_UNPACKED // 10**6} MB once unpacked."
        )
    with archive.open(entry) as member:
        return member.read(LARGEST_UNPACKED)


def _parsed(text: str) -> Element:
    if "<!ENTITY" in text:
        raise RumixError("This file defines XML entities, which no score needs. Export it again.")
    limit(max(text.count("</note>"), text.count("<measure ")), "notes and rests")
    if text.count("<") - text.count("</") > _MOST_ELEMENTS:
        raise RumixError(f"This file is too big: the limit is {_MOST_ELEMENTS:,} XML elements.")
    try:
        root = ElementTree.fromstring(text.lstrip("\ufeff \t\r\n"))
    except ElementTree.ParseError as error:
        raise RumixError(
            f"This file is damaged or cut short at line {error.position[0]}. Export it again."
        ) from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def read_musicxml(text: str) -> Draft:
    root = _parsed(text)
    if root.tag == "museScore":
        raise export_advice(".mscx")
    if root.tag == "score-timewise":
        _by_parts(root)
    elif root.tag != "score-partwise":
        raise RumixError("This is XML, but not a MusicXML score. Export the music as MusicXML.")
    titles = (tidy(root.findtext(path)) for path in ("work/work-title", "movement-title"))
    credited = tidy(root.findtext("credit[credit-type='title']/credit-words"))
    draft = Draft(": ".join(dict.fromkeys(filter(None, titles))) or credited)
    limit(len(root.findall("part")), "staves")
    for part in root.iterfind("part"):
        _prepare(part, draft)
    for parent in root.iter():
        if any(child.tag in _UNUSED for child in parent):
            parent[:] = [child for child in parent if child.tag not in _UNUSED]
    listed = root.find("part-list")
    listed = ElementTree.SubElement(root, "part-list") if listed is None else listed
    known = [entry.get("id") for entry in listed.iterfind("score-part")]
    for number, part in enumerate(root.iterfind("part")):  # music21 skips one that is not listed.
        if part.get("id") not in known:
            part.set("id", f"unlisted {number}")
            ElementTree.SubElement(listed, "score-part", id=f"unlisted {number}")
    importer: MusicXMLImporter = _Importer()  # type: ignore[no-untyped-call]
    importer.xmlRootToScore(root, importer.stream)
    return read_stream(importer.stream, draft)


def _by_parts(root: Element) -> None:
    """Turn measures that hold parts into parts that hold measures."""
    parts: dict[str, Element] = {}
    for measure in root.findall("measure"):
        for share in measure.iterfind("part"):
            part = parts.setdefault(share.get("id", ""), Element("part", share.attrib))
            ElementTree.SubElement(part, "measure", measure.attrib).extend(share)
    root[:] = [*(child for child in root if child.tag != "measure"), *parts.values()]


def _prepare(part: Element, draft: Draft) -> None:
    limit(len(part), "measures")
    staves = max((int(count.text or 1) for count in part.iter("staves")), default=1)
    limit(staves, "staves")
    for time in part.iter("time"):  # music21 makes an object for each beat.
        if any(
            len(n) > 2 for x in time.iterfind("beats") for n in (x.text or "").strip().split("+")
        ):
            time[:] = [Element("senza-misura")]
    for measure in part:
        for note in measure.iterfind("note"):
            if (pitch := note.find("pitch")) is not None:
                alter, octave = pitch.findtext("alter") or 0, pitch.findtext("octave", "4")
                step = pitch.findtext("step", "").strip().upper()
                pitched(step, float(alter), int(octave), tidy(measure.get("number"), 8))
            if staves > 1 and note.find("staff") is None:  # music21 would put it on every staff.
                ElementTree.SubElement(note, "staff").text = "1"
            if set(note.findtext("accidental", "flat").strip().split("-")) - _PLAIN:
                draft.say("Signs for microtones are left out, and those notes are not asked about.")
                note.set("id", UNSURE)
