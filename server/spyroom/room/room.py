"""Everything that a room is."""

from random import Random

from spyroom.game.cards import Team
from spyroom.game.game import Game
from spyroom.referee import Referee
from spyroom.refusal import Refusal
from spyroom.room.access import Access
from spyroom.room.announcements import Kind
from spyroom.room.public import Play, Public
from spyroom.room.secret import Hidden, Secret
from spyroom.values import Frozen, field, replace
from spyroom.words.banks import Banks


class Context(Frozen):
    """What a room cannot know by itself."""

    now: float
    chance: Random
    banks: Banks
    referee: Referee = field(default_factory=Referee)
    """Loaded for the game's languages, if the command asks for one."""


class Room(Frozen):
    code: str
    public: Public
    secret: Secret
    revision: int = 0
    migrated_at: int | None = None
    """The revision that was read from an older format, so that the next one is stored whole."""

    @property
    def access(self) -> Access:
        return self.secret.access

    @property
    def hidden(self) -> Hidden:
        if self.secret.play is None:
            raise Refusal("not_now", "play.in_lobby")
        return self.secret.play

    @property
    def game(self) -> Game:
        return Game(self.public.expect_play().board, self.hidden.key)

    def with_public(self, public: Public) -> "Room":
        return self if public is self.public else Room(self.code, public, self.secret, self.revision)

    def with_secret(self, secret: Secret) -> "Room":
        return Room(self.code, self.public, secret, self.revision)

    def with_access(self, access: Access) -> "Room":
        return self.with_secret(replace(self.secret, access=access))

    def with_play(self, play: Play) -> "Room":
        return self.with_public(replace(self.public, play=play))

    def announcing(self, kind: Kind, team: Team | None = None, name: str | None = None) -> "Room":
        return self.with_public(self.public.announcing(kind, team, name))
