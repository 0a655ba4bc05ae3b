"""Parrot, a solitaire that builds one scale in four colours."""

from rumix_edu.games.parrot.game import Parrot

__all__ = ["Parrot"]
