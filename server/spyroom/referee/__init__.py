"""Is this clue legal on this table?"""

from spyroom.referee.languages import is_loaded, load
from spyroom.referee.recognition import languages_of
from spyroom.referee.verdict import Referee, Verdict, judge

__all__ = ["Referee", "Verdict", "is_loaded", "judge", "languages_of", "load"]
