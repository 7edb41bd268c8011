"""The part of a migration that needs a room and its records together."""

from pydantic_core import from_json

from spyroom.games.party.rules.party import Party
from spyroom.room.amends.removal import erase
from spyroom.room.cards.state import PHOTOS
from spyroom.room.people.state import Person
from spyroom.room.record import rewriting
from spyroom.room.state.archive import Archive
from spyroom.room.state.room import Room
from spyroom.store.interface import Saved
from spyroom.values import replace


def caught_up(room: Room, saved: Saved, archive: Archive) -> Room:
    """Up to format 3, removed pupils and photos stayed on record, and only the views left them out."""
    for who in from_json(saved.parts["room"])["room"].get("public", {}).get("erased", ()):
        past, pupil = (
            room.past(archive),
            room.public.people.get(who, Person(who, "", "both", presence="removed")),
        )
        if pupil.presence == "removed":
            room = erase(room, past, pupil)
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
    boards = (game.board for game in past.games.values())
    layouts = (each for board in boards for each in (board.played if isinstance(board, Party) else [board]))
    pictures = (card.picture or "" for laid in layouts for card in laid.cards)
    return {picture for picture in pictures if picture.startswith(PHOTOS)}
