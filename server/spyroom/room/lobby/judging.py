"""Whether a word may be a clue, and what may not be put on a class's screen."""

from itertools import chain

from spyroom.referee import Referee, Verdict
from spyroom.referee.swearing import swears
from spyroom.room.state.room import Room
from spyroom.sentences import Sentence


def check_clue(room: Room, word: str, referee: Referee) -> Verdict:
    """A rude one is marked `visible`, since nobody may allow it."""
    play = room.public.expect_game()
    settings = room.public.settings
    own = room.secret.own_list
    taught = chain(own.words, own.backs.values())
    if settings.supervised and swears(word, {settings.language, *play.languages}, taught):
        return Verdict("illegal", Sentence("referee.rude"), visible=True)
    verdict = play.judge(word, referee, phrases=settings.phrases)
    if verdict.reason.key == "referee.back" and not settings.peek:
        # Or the field for the clue would be a dictionary.
        return Verdict("illegal", Sentence("referee.some_back"))
    return verdict
