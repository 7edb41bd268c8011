"""Is this clue legal on this table?"""

from spyroom.referee.languages import is_loaded, load
from spyroom.referee.recognition import in_two_languages, language_of, languages_of
from spyroom.referee.verdict import Referee, Verdict, judge

__all__ = [
    "Referee",
    "Verdict",
    "in_two_languages",
    "is_loaded",
    "judge",
    "language_of",
    "languages_of",
    "load",
]
