"""The part of a migration that needs the time, or a room and its records together."""

from collections.abc import Awaitable, Callable
from functools import reduce

from pydantic_core import from_json

from spyroom.games import GAMES
from spyroom.games.party.story import PartyStory
from spyroom.games.teams.ending import participants
from spyroom.games.teams.state import TeamPlay
from spyroom.room.amends.removal import erase
from spyroom.room.cards.state import PHOTOS
from spyroom.room.people.state import Person
from spyroom.room.record import rewriting, tally
from spyroom.room.record.state import Evening
from spyroom.room.state.archive import Archive
from spyroom.room.state.room import Room
from spyroom.store.interface import Saved
from spyroom.values import replace


async def caught_up(
    room: Room, saved: Saved, now: float, read_archive: Callable[[Room], Awaitable[Archive]]
) -> Room:
    """The very same room if it was stored in today's format."""
    if not room.unstored:
        return room
    if "access" not in saved.parts or from_json(saved.parts["access"]).get("seen") is None:
        room = _with_everybody_seen(room, now)
    archive = await read_archive(room)
    return _without_the_removed(_with_finds(_with_players(room), archive), saved, archive)


def _with_everybody_seen(room: Room, now: float) -> Room:
    """Format 1 did not note when somebody was last there."""
    hosts = [each for each, screen in room.access.screens.items() if screen.host]
    here = [person.id for person in room.public.people.values() if person.presence == "here"]
    return room.with_access(replace(room.access, seen=dict.fromkeys(hosts + here, now)))


def _with_players(room: Room) -> Room:
    """Nor did it note who had played in a finished game."""
    play = room.public.playing(TeamPlay)
    if play is None or play.players or play.is_on_record:
        return room
    return room.with_play(replace(play, players=participants(room.public, play.board)))


def _with_finds(room: Room, archive: Archive) -> Room:
    """Up to format 3, an evening did not count the agents that somebody's clues had led to."""
    past = room.past(archive)
    counted = []
    for evening in past.evenings.values():
        games = (past.games[number] for number in evening.game_numbers if number in past.games)
        if led_to := reduce(tally.with_details, games, Evening()).counts.get("led_to"):
            counted.append(replace(evening, counts=evening.counts | {"led_to": led_to}))
    return rewriting.filing(room, past, past.with_records(counted)) if counted else room


def _without_the_removed(room: Room, saved: Saved, archive: Archive) -> Room:
    """Up to format 3, removed pupils and photos stayed on record, and only the views left them out."""
    for who in from_json(saved.parts["room"])["room"].get("public", {}).get("erased", ()):
        past = room.past(archive)
        pupil = room.public.people.get(who, Person(who, "", "both", presence="removed"))
        if pupil.presence == "removed":
            room = erase(room, past, pupil, GAMES.of(room.public))
        else:
            # They have been let back in.
            room = rewriting.filing(room, past, rewriting.without_person(past, who)).erasing()
    past = room.past(archive)
    if removed := _photos_in(past) - {photo.picture for photo in room.secret.photos}:
        room = rewriting.filing(room, past, rewriting.without_pictures(past, removed)).erasing()
    people = {
        who: replace(person, evenings=rewriting.attended(past, who) or person.evenings)
        for who, person in room.public.people.items()
    }
    return room.with_public(replace(room.public, people=people))


def _photos_in(past: Archive) -> set[str]:
    stories = [game.story for game in past.games.values()]
    rounds = (played for story in stories if isinstance(story, PartyStory) for played in story.party.played)
    boards = [*(story.cards for story in stories), *(played.cards for played in rounds)]
    pictures = (card.picture or "" for cards in boards for card in cards)
    return {picture for picture in pictures if picture.startswith(PHOTOS)}
