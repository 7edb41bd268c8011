"""Between games: the settings, the cards, the deal and the shows."""
