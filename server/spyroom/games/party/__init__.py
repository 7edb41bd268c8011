"""Party, in which everybody gives clues and everybody guesses."""
