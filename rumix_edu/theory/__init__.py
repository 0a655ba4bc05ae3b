"""Frozen musical values, their wording and explanations, and the reading of what people type."""
