"""Skills, the causes of mistakes, the record, mastery and review."""
