"""Spyroom: a word game of spies and clues for a TV and a room full of phones."""

__version__ = "0.1.0"
