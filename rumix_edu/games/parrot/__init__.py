"""Parrot.

Every card lies face up in columns. The first card is the tonic; its three mates start three
foundations. Move one card at a time: onto the next higher note of its colour, into a cell or an
empty column, or up to its foundation. Build the scale in all four colours to win.

Moves: "move red-G4 3" (columns count from 1), "move red-G4 cell", "move red-G4 red" (the
foundation), "move red-F4 red sharp" (the first card of a degree), "restart", "resign".
"""

from rumix_edu.games.parrot.game import Parrot

__all__ = ["Parrot"]
