"""How a party game ends, after its last clue or before."""

from typing import Literal

from spyroom.games.party.rules.dealt_party import DealtParty
from spyroom.games.party.rules.party import Ending, Party
from spyroom.games.party.state import dealt_party, with_party
from spyroom.games.party.story import PartyStory
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.cards import dealing
from spyroom.room.command import AtStep
from spyroom.room.lobby import games
from spyroom.room.record import counting
from spyroom.room.state.room import Context, Room
from spyroom.values import replace


class Finish(AtStep):
    """End a party game now, with a result if anybody has scored."""

    needs = ("run",)

    type: Literal["finish"]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        if room.public.expect_play(Party).phase == "over":
            raise Refusal("not_now", "play.in_over")
        room = finish(room, "table", context)
        return room.announcing("game_finished") if room.public.in_game else room


def finish(room: Room, by: Ending, context: Context) -> Room:
    room = room.with_public(replace(room.public, step=room.public.step + 1))
    return with_result(room, dealt_party(room).finish(by), context)


def with_result(room: Room, game: DealtParty, context: Context) -> Room:
    """For the room in which this game, which is now over, is still running."""
    if not game.party.winners:
        return games.back_to_lobby(room, context, keep_spymasters=True).announcing("nobody_scored")
    story = PartyStory(game.party, _taught(room))
    return counting.finish(with_party(room, game), story, story.players(), context.now)


def _taught(room: Room) -> dict[str, str]:
    """Next week's list will replace this one, and the report must still tell it from the filler."""
    settings = room.public.settings
    if not ((settings.supervised or settings.code_names) and dealing.own_share(room.public)):
        return {}
    listed = dealing.own_words(room)
    return {word: listed.backs.get(word, "") for word in listed.words}
