"""Starting the course on a laptop."""
