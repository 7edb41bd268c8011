"""The game in which everybody gives clues and everybody guesses."""
