"""What shows a presenter on a page: Jupyter, or the site’s worker. `ui.widget` chooses."""
