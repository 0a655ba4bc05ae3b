"""Pear, a solitaire that clears a pyramid in pairs of one interval."""

from rumix_edu.games.pear.game import Pear

__all__ = ["Pear"]
