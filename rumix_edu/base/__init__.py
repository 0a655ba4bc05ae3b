"""What any part may need: errors, reading files and text, people's names and seeded chance."""
