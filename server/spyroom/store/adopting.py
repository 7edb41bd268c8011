"""The part of the migration from format 2 that counts its games again."""

from spyroom.room.record import counting, tally
from spyroom.room.record.state import Evening, PastGame
from spyroom.room.state.room import Room
from spyroom.values import replace


def adopt(room: Room, games: list[PastGame]) -> Room:
    """For a room of format 2, which kept its last 50 games and only this evening's standings.

    Where its earlier evenings began and ended is not known, so they become one."""
    public = room.public
    tonight = room.public.tonight
    earlier = Evening(first_game=games[0].number if games else 1)
    for stored in games:
        is_tonight = stored.number >= tonight.first_game
        game = replace(
            stored,
            evening=tonight.number if is_tonight else 1,
            people=counting.named_in(public, stored.story, stored.players),
        )
        room = room.filing(game)
        public = replace(public, last_game=game)
        if is_tonight:
            tonight = tally.with_details(tonight, game)
        else:
            earlier = tally.with_details(tally.with_result(earlier, game.players), game)
    people = tonight.people | counting.known(public, tonight.scores)
    public = replace(public, tonight=replace(tonight, people=people, to_beat=tally.record_of(earlier)))
    if not earlier.games:
        return room.with_public(public)
    return room.with_public(replace(public, last_evening=earlier)).filing(earlier)
