"""Reads a word list from a file or pasted text, deciding by its content alone."""

from spyroom.words.reader.limits import MAX_BYTES, MAX_LENGTH, MAX_WORDS
from spyroom.words.reader.reading import WordList, read_list

__all__ = ["MAX_BYTES", "MAX_LENGTH", "MAX_WORDS", "WordList", "read_list"]
