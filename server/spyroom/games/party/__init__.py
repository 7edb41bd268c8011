"""The party game on the table."""
