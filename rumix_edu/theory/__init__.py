"""Notes, intervals, chords, scales and keys: frozen values over music21, and their wording."""
