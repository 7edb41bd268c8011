"""What may not be put on a class's screen."""

from spyroom.referee import Verdict
from spyroom.referee.swearing import swears
from spyroom.room.state.room import Room
from spyroom.sentences import Sentence


def objection(room: Room, word: str) -> Verdict | None:
    """It is marked `visible`, since nobody may allow it."""
    public, game = room.public, room.public.play or room.public.party
    if not (game and public.settings.supervised):
        return None
    languages = {public.settings.language, *game.languages}
    rude = swears(word, languages, room.secret.own_list.words)
    return Verdict("illegal", Sentence("referee.rude"), visible=True) if rude else None
