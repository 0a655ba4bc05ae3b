"""The key, where the file names it and the ending bears it out. Otherwise, only the signature."""

from rumix_edu.base.errors import listing
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.repertoire.piece import last_bass
from rumix_edu.repertoire.questions.spot import Asked, Spot, posed, together
from rumix_edu.repertoire.reading.draft import OTHER_SIGNATURE
from rumix_edu.theory.decisions import Decision, Judged, KeySigned
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import named
from rumix_edu.theory.key import Key, key_name, key_with, signature
from rumix_edu.theory.steps.scale import signature_short_cut, signature_words


def _both(sharps: int) -> str:
    return f"{key_name(key_with(sharps, 'major'))} and {key_name(key_with(sharps, 'minor'))}"


def _signs(sharps: int) -> str:
    notes = listing(named(signature(sharps)))
    return f"The key signature has {signature_words(sharps)}{notes and ': '}{notes}."


def _around(spot: Spot, sharps: int, many: int) -> range:
    first = min(max(-7, sharps - spot.chance.below(many)), 8 - many)
    return range(first, first + many)


def the_key(spot: Spot) -> Asked | None:
    if OTHER_SIGNATURE in spot.piece.remarks:
        return None
    return _home(spot) or _signature(spot)


def _home(spot: Spot) -> Asked | None:
    score, key = spot.piece.score, spot.piece.key
    if not key or key.sharps != score.settings[-1].sharps:
        return None
    shown = together(spot.piece, range(max(0, len(score.bars) - 2), len(score.bars)))
    if not shown or not (bass := last_bass(shown)) or bass.spelling != key.tonic.spelling:
        return None
    own = {key.degree(n, raised=raised).spelling for n in range(1, 8) for raised in (False, True)}
    own.add(key.tonic.up("M3").spelling)  # A minor piece may end on a major chord.
    layers = (layer for bar in shown.bars for layer in bar.layers)
    if any(note.spelling not in own for layer in layers for item in layer for note in item.notes):
        return None
    truth = Explanation(
        f"It is in {key_name(key)}",
        steps=steps(
            f"{_signs(key.sharps)} That belongs to {_both(key.sharps)}.",
            f"Music usually ends on its home note, the tonic. Here the lowest note at the end is "
            f"**{key.tonic:name}**.",
        ),
    )

    def decide(said: Key) -> Decision:
        return Judged("natural-minor") if said == key.relative else KeySigned(key, said.sharps)

    def instead(said: Key) -> Explanation:
        if said == key.relative:
            return reply("That key has the same signature, so look at the lowest note at the end.")
        return reply(f"That key has {signature_words(said.sharps)}.")

    question = choosing(
        "This is how the music ends. What key is it in?",
        key,
        [key_with(n, mode) for n in _around(spot, key.sharps, 2) for mode in ("major", "minor")],
        decide=decide,
        truth=lambda: truth,
        label=key_name,
        instead=instead,
    )
    return Asked("key", key, spot, posed(question, spot, shown))


def _signature(spot: Spot) -> Asked | None:
    sharps = spot.piece.score.signature(spot.bar, spot.staff)
    if abs(sharps) > 7:
        return None
    major = key_with(sharps, "major")
    question = choosing(
        f"{spot.where()}: which two keys have this key signature?",
        sharps,
        _around(spot, sharps, 4),
        decide=lambda said: KeySigned(major, said),
        truth=lambda: Explanation(
            f"It belongs to {_both(sharps)}", _signs(sharps), steps(signature_short_cut(major))
        ),
        label=_both,
        instead=lambda said: reply(f"Those keys have {signature_words(said)}."),
    )
    return Asked("signature", sharps, spot, posed(question, spot, spot.alone({})))
