"""From the opening of a room to a game, and back."""
