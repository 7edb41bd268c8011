"""Everything that a room is."""

from random import Random

from spyroom.game.cards import Team
from spyroom.game.game import Game
from spyroom.referee import Referee
from spyroom.refusal import Refusal
from spyroom.room.access import Access
from spyroom.room.announcements import Kind
from spyroom.room.public import OwnList, Play, Public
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
    listed: OwnList = OwnList()
    """The words that the command brings, tidied. That takes too long to do while the room waits."""


class Room(Frozen):
    code: str
    public: Public
    secret: Secret
    revision: int = 0
    migrated: bool = False
    """This revision was read from an older format, so the next one is stored whole."""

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

    @property
    def is_empty(self) -> bool:
        """Whether it holds nothing that people have made."""
        public = self.public
        games = public.play or public.has_finished_a_game
        cards = public.photos or public.own_list.words or self.secret.lists
        guests = any(each.guest and each.presence in ("here", "away") for each in public.people.values())
        return not (games or cards or guests or public.kept)

    def with_public(self, public: Public) -> "Room":
        return self if public is self.public else replace(self, public=public)

    def with_secret(self, secret: Secret) -> "Room":
        return replace(self, secret=secret)

    def with_access(self, access: Access) -> "Room":
        return self.with_secret(replace(self.secret, access=access))

    def with_play(self, play: Play) -> "Room":
        return self.with_public(replace(self.public, play=play))

    def announcing(self, kind: Kind, team: Team | None = None, name: str | None = None) -> "Room":
        return self.with_public(self.public.announcing(kind, team, name))
