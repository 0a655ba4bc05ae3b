"""The step-by-step explanation of each kind of value."""
