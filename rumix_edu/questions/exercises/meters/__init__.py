"""Rhythm in any meter. An item names its skill, and then its time signature."""

from rumix_edu.questions.exercises.meters import barlines, by_ear, grouping, lengths, signatures

EXERCISES = tuple(e for m in (lengths, signatures, barlines, grouping, by_ear) for e in m.EXERCISES)
