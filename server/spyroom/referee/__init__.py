"""Is this clue legal on this table?"""

from spyroom.referee.languages import is_loaded, load
from spyroom.referee.recognition import languages_of
from spyroom.referee.verdict import Verdict, judge

__all__ = ["Verdict", "is_loaded", "judge", "languages_of", "load"]
