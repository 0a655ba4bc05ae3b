"""The game protocol, cards, contests, matches, sessions and saves."""
