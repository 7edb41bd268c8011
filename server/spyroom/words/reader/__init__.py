"""Reads a word list from a file or pasted text, deciding by its content alone."""

from spyroom.words.reader.choices import Choices
from spyroom.words.reader.limits import MAX_BACK, MAX_BYTES, MAX_LENGTH, MAX_WORDS
from spyroom.words.reader.reading import WordList, read_list

__all__ = ["MAX_BACK", "MAX_BYTES", "MAX_LENGTH", "MAX_WORDS", "Choices", "WordList", "read_list"]
