"""The photos that a table has added. A room knows of them, and the store has their bytes."""

from spyroom.game.cards import Card
from spyroom.game.layout import Layout
from spyroom.game.modes import AnyMode
from spyroom.game.party.party import Party
from spyroom.refusal import Refusal
from spyroom.room.authority import cases, powers
from spyroom.room.authority.actors import Actor
from spyroom.room.door.privacy import turn_private
from spyroom.room.state.public import Public
from spyroom.room.state.room import Room
from spyroom.room.state.secret import PHOTOS, Photo
from spyroom.values import replace

MAX_PHOTOS = 100


def expect_space(public: Public, actor: Actor) -> None:
    powers.expect(public, actor, "add_photos")
    public.expect_lobby()
    if public.photos >= MAX_PHOTOS:
        raise Refusal("room_full", "photos.room_full", most=MAX_PHOTOS)


def add(room: Room, actor: Actor, photo_id: str, caption: str) -> Room:
    expect_space(room.public, actor)
    settings = room.public.settings
    dealt = replace(settings, cards=replace(settings.cards, use_photos=True))
    room = room.with_public(replace(room.public, settings=dealt))
    return turn_private(room.with_photos((*room.secret.photos, Photo(photo_id, caption, actor.id))))


def caption(room: Room, actor: Actor, photo_id: str, text: str) -> Room:
    photo = _expect_own(room, actor, photo_id)
    room.public.expect_lobby()
    captioned = replace(photo, caption=text)
    return room.with_photos(tuple(captioned if each is photo else each for each in room.secret.photos))


def remove(room: Room, actor: Actor, photo_id: str) -> Room:
    """It leaves the board too, so that what should not be seen goes from every screen at once."""
    photo = _expect_own(room, actor, photo_id)
    room = room.with_photos(tuple(each for each in room.secret.photos if each is not photo))
    # A covered photo is announced by its caption.
    news = (
        each for each in room.public.announcements if (each.kind, each.name) != ("cover_taken", photo.caption)
    )
    room = room.with_public(replace(room.public, announcements=tuple(news)))
    if play := room.public.play:
        undo = play.undo and replace(play.undo, board=without_removed(room, play.undo.board))
        room = room.with_play(replace(play, board=without_removed(room, play.board), undo=undo))
    if party := room.public.party:
        room = room.with_public(replace(room.public, party=party_without_removed(room, party)))
    return room.announcing("photo_removed", by=actor.name)


def without_removed(room: Room, board: AnyMode) -> AnyMode:
    return replace(board, cards=_remaining(room, board.cards, board.layout))


def party_without_removed(room: Room, party: Party) -> Party:
    played = (replace(each, cards=_remaining(room, each.cards, party.layout)) for each in party.played)
    return replace(party, played=tuple(played))


def _remaining(room: Room, cards: tuple[Card, ...], layout: Layout) -> tuple[Card, ...]:
    """A removed photo's card says only where it lies."""
    gone = {card.picture for card in cards if card.picture and card.picture.startswith(PHOTOS)}
    gone -= {photo.picture for photo in room.secret.photos}
    return tuple(Card(layout.name_of(at)) if card.picture in gone else card for at, card in enumerate(cards))


def _expect_own(room: Room, actor: Actor, photo_id: str) -> Photo:
    photo = next((each for each in room.secret.photos if each.id == photo_id), None)
    if photo is None:
        raise Refusal("not_found", "photos.gone")
    cases.expect_may_change_photo(room.public, actor, photo)
    return photo
