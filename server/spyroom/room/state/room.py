"""Everything that a room is."""

from collections.abc import Callable, Mapping
from functools import reduce
from random import Random
from typing import Any, TypeVar

from spyroom.cards import Team
from spyroom.referee import Referee
from spyroom.refusal import Refusal
from spyroom.room.cards.state import OwnList, Photo
from spyroom.room.door.state import Access, Asker, Request
from spyroom.room.record.state import Evening
from spyroom.room.state.announcements import Kind
from spyroom.room.state.archive import Archive, ArchiveWanted, Record
from spyroom.room.state.credentials import Digest
from spyroom.room.state.game import Games
from spyroom.room.state.play import Play, PlaySecret
from spyroom.room.state.public import Public
from spyroom.room.state.secret import Secret
from spyroom.values import Frozen, field, replace
from spyroom.words.banks import Banks

Connected = Mapping[Digest, float]
"""When this server last heard of each token."""

OfGame = TypeVar("OfGame", bound=PlaySecret)


class Context(Frozen):
    """What a room cannot know by itself."""

    now: float
    chance: Random
    banks: Banks
    games: Games
    referee: Referee = field(default_factory=Referee)
    """Loaded for the game's languages, if the command asks for one."""
    listed: OwnList = OwnList()
    """The words that the command brings, tidied. That takes too long to do while the room waits."""
    connected: Connected = field(default_factory=dict)
    archive: Archive | None = None
    """As the store has it, once a change has asked for the `past`."""

    def past(self, room: "Room") -> Archive:
        if self.archive is None:
            raise ArchiveWanted
        return room.past(self.archive)


class Room(Frozen):
    code: str
    public: Public
    secret: Secret
    revision: int = 0
    unstored: bool = False
    """The store has this revision in another shape, so the next one is written whole."""
    unfiled: tuple[Record, ...] = ()
    """What the next save puts on record, apart from the room."""
    deleted: tuple[Evening, ...] = ()
    """What it takes off, with their games and registers."""
    erases: bool = False
    """Whether what it replaces must leave the store's files too."""

    @property
    def access(self) -> Access:
        return self.secret.access

    @property
    def is_empty(self) -> bool:
        """Whether it holds nothing that people have made."""
        public = self.public
        if public.in_game or public.has_finished_a_game or public.name or public.photos or public.own_words:
            return False
        guests = any(
            each.guest and (each.presence == "here" or each.is_away) for each in public.people.values()
        )
        return not guests and not (self.secret.shelf.saved or self.secret.shelf.replaced)

    def with_public(self, public: Public) -> "Room":
        return self if public is self.public else replace(self, public=public)

    def with_secret(self, secret: Secret) -> "Room":
        return replace(self, secret=secret)

    def with_access(self, access: Access) -> "Room":
        return self.with_secret(replace(self.secret, access=access))

    def with_play(self, play: Play | None) -> "Room":
        return self.with_public(replace(self.public, play=play))

    def with_play_secret(self, secret: PlaySecret | None) -> "Room":
        return self.with_secret(replace(self.secret, play=secret))

    def expect_secret(self, kind: type[OfGame]) -> OfGame:
        if not isinstance(self.secret.play, kind):
            raise Refusal("not_now", "play.other_game" if self.public.play else "play.in_lobby")
        return self.secret.play

    def past(self, stored: Archive) -> Archive:
        """With all that is still to be saved, and with tonight."""
        whole = stored.with_records([*self.unfiled, self.public.tonight])
        return reduce(Archive.without_evening, self.deleted, whole)

    def filing(self, *records: Record) -> "Room":
        return replace(self, unfiled=(*self.unfiled, *records))

    def erasing(self) -> "Room":
        return replace(self, erases=True)

    def as_saved(self) -> "Room":
        pending = self.unfiled or self.deleted or self.erases
        return replace(self, unfiled=(), deleted=(), erases=False) if pending else self

    def with_own_list(self, own: OwnList) -> "Room":
        room = self.with_secret(replace(self.secret, own_list=own))
        return room.with_public(replace(self.public, own_words=len(own.words), own_backs=len(own.backs)))

    def with_photos(self, photos: tuple[Photo, ...]) -> "Room":
        room = self.with_secret(replace(self.secret, photos=photos))
        return room.with_public(replace(self.public, photos=len(photos)))

    def with_request(self, request: Request, asker: Asker | None = None) -> "Room":
        public = self.public
        request = replace(request, id=str(self.public.next_request))
        public = replace(public, requests=(*public.requests, request), next_request=public.next_request + 1)
        askers = self.access.askers | ({request.id: asker} if asker else {})
        return self.with_public(public).with_access(replace(self.access, askers=askers))

    def without_requests(self, goes: Callable[[Request], object]) -> "Room":
        staying = {request.id: request for request in self.public.requests if not goes(request)}
        if len(staying) == len(self.public.requests):
            return self
        askers = {each: asker for each, asker in self.access.askers.items() if each in staying}
        access = replace(self.access, askers=askers, connected=self.access.connected if askers else {})
        return self.with_public(replace(self.public, requests=tuple(staying.values()))).with_access(access)

    def without_requests_of(self, token: Digest) -> "Room":
        asked = [each for each, asker in self.access.askers.items() if asker.token == token]
        return self.without_requests(lambda request: request.id in asked)

    def signing_news(self, first: int, **fields: Any) -> "Room":
        """Adds to the announcements from this id on. The very same room if there are none."""
        public = self.public
        if public.next_news == first:
            return self
        news = (replace(each, **fields) if each.id >= first else each for each in public.announcements)
        return self.with_public(replace(public, announcements=tuple(news)))

    def announcing(
        self,
        kind: Kind,
        team: Team | None = None,
        name: str | None = None,
        by: str | None = None,
        was: str | None = None,
    ) -> "Room":
        return self.with_public(self.public.announcing(kind, team, name, by, was))
