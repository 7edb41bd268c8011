"""Banks, the deck that does not repeat, and reading people's lists."""
