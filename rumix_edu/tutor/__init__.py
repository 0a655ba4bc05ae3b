"""The course: its lessons, worked examples and questions."""
