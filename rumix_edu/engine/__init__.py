"""The game protocol, matches, cards and seeded chance."""
