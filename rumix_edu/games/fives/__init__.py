"""The Fives games: one turn loop, and what each game asks for."""
