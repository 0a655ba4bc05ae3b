"""Pear.

Cards lie face up in a pyramid. The two at the bottom left set an interval. Take away pairs that
make it, or make it with an octave added: two open cards, or an open card and the top of the
waste. Turn the stock when you like. Clear the pyramid to win.

Moves: "pair red-D4 blue-E5", "turn", "resign".
"""

from rumix_edu.games.pear.game import Pear

__all__ = ["Pear"]
