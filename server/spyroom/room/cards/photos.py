"""The photos that a table has added. A room knows of them, and the store has their bytes."""

from spyroom.refusal import Refusal
from spyroom.room.authority import cases, powers
from spyroom.room.authority.actors import Actor
from spyroom.room.cards.state import Photo
from spyroom.room.door.privacy import turn_private
from spyroom.room.record import rewriting
from spyroom.room.state.public import Public
from spyroom.room.state.room import Context, Room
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
    photo = Photo(photo_id, caption, actor.id, actor.device, caption)
    return turn_private(room.with_photos((*room.secret.photos, photo)))


def caption(room: Room, actor: Actor, photo_id: str, text: str) -> Room:
    photo = _expect_photo(room, photo_id)
    cases.expect_may_change_photo(room.public, actor, photo)
    room.public.expect_lobby()
    own = text if cases.may_destroy(actor, photo.maker) else photo.own_caption
    captioned = replace(photo, caption=text, own_caption=own)
    room = room.with_photos(tuple(captioned if each is photo else each for each in room.secret.photos))
    return room if text in (own, photo.caption) else room.announcing("photo_captioned", by=actor.name)


def put_aside(room: Room, actor: Actor, photo_id: str, *, aside: bool) -> Room:
    """Or brings it back. The boards keep its card, and the views hide it."""
    photo = _expect_photo(room, photo_id)
    public = room.public
    powers.expect(public, actor, "manage")
    if aside == (photo.picture in public.aside):
        return room
    if aside:
        public = replace(_without_news_of(public, photo), aside=(*public.aside, photo.picture))
        return room.with_public(public).announcing("photo_aside", by=actor.name)
    return room.with_public(_no_longer_aside(public, photo)).announcing("photo_back", by=actor.name)


def remove(room: Room, actor: Actor, photo_id: str, context: Context) -> Room:
    """It leaves the board and the past games too, with its caption."""
    photo = _expect_photo(room, photo_id)
    cases.expect_may_remove_photo(room.public, actor, photo)
    room = room.with_photos(tuple(each for each in room.secret.photos if each is not photo))
    public = _no_longer_aside(room.public, photo)
    room = room.with_public(public.changing_game(lambda play: play.without_pictures([photo.picture])))
    past = context.past(room)
    room = rewriting.filing(room, past, rewriting.without_pictures(past, [photo.picture])).erasing()
    return room.with_public(_without_news_of(room.public, photo)).announcing("photo_removed", by=actor.name)


def _no_longer_aside(public: Public, photo: Photo) -> Public:
    return replace(public, aside=tuple(each for each in public.aside if each != photo.picture))


def _without_news_of(public: Public, photo: Photo) -> Public:
    """A covered photo is announced by its caption."""
    news = (each for each in public.announcements if (each.kind, each.name) != ("cover_taken", photo.caption))
    return replace(public, announcements=tuple(news))


def _expect_photo(room: Room, photo_id: str) -> Photo:
    photo = next((each for each in room.secret.photos if each.id == photo_id), None)
    if photo is None:
        raise Refusal("not_found", "photos.gone")
    return photo
