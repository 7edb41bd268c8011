"""The photos that a table has added. A room knows of them, and the store has their bytes."""

from spyroom.game.cards import Card
from spyroom.game.modes import AnyMode
from spyroom.refusal import Refusal
from spyroom.room import powers
from spyroom.room.actors import Actor
from spyroom.room.public import PHOTOS, Photo, Public
from spyroom.values import replace

MAX_PHOTOS = 100


def expect_space(room: Public, actor: Actor) -> None:
    powers.expect(room, actor, "add_photos")
    room.expect_lobby()
    if len(room.photos) >= MAX_PHOTOS:
        raise Refusal("room_full", "photos.room_full", most=MAX_PHOTOS)


def add(room: Public, actor: Actor, photo_id: str, caption: str) -> Public:
    expect_space(room, actor)
    photo = Photo(photo_id, caption, actor.person.id if actor.person else None)
    return replace(room, photos=(*room.photos, photo))


def may_change(room: Public, actor: Actor, photo: Photo) -> bool:
    held = powers.powers(room, actor)
    return "manage" in held or ("add_photos" in held and actor.expect_person().id == photo.by)


def caption(room: Public, actor: Actor, photo_id: str, text: str) -> Public:
    photo = _expect_own(room, actor, photo_id)
    room.expect_lobby()
    return replace(
        room, photos=tuple(replace(each, caption=text) if each is photo else each for each in room.photos)
    )


def remove(room: Public, actor: Actor, photo_id: str) -> Public:
    """It leaves the board too, so that what should not be seen goes from every screen at once."""
    photo = _expect_own(room, actor, photo_id)
    room = replace(room, photos=tuple(each for each in room.photos if each is not photo))
    if (play := room.play) is None:
        return room
    undo = play.undo and replace(play.undo, board=without_removed(room, play.undo.board))
    return replace(room, play=replace(play, board=without_removed(room, play.board), undo=undo))


def without_removed(room: Public, board: AnyMode) -> AnyMode:
    """A removed photo's card says only where it lies."""
    gone = {card.picture for card in board.cards if card.picture and card.picture.startswith(PHOTOS)}
    gone -= {photo.picture for photo in room.photos}
    cards = tuple(
        Card(board.layout.name_of(place)) if card.picture in gone else card
        for place, card in enumerate(board.cards)
    )
    return replace(board, cards=cards)


def _expect_own(room: Public, actor: Actor, photo_id: str) -> Photo:
    photo = next((each for each in room.photos if each.id == photo_id), None)
    if photo is None:
        raise Refusal("not_found", "photos.gone")
    if not may_change(room, actor, photo):
        raise Refusal("forbidden", "door.supervised" if room.settings.supervised else "photos.not_yours")
    return photo
