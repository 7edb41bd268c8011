"""What the team games give the room."""

from collections.abc import Mapping
from typing import Any, ClassVar, get_args

from spyroom.cards import Team
from spyroom.games.teams import ending, history_views, secret_views, starting, timing, views, votes
from spyroom.games.teams.rules.classic import Classic
from spyroom.games.teams.rules.coop import Coop
from spyroom.games.teams.rules.duet import Duet
from spyroom.games.teams.rules.modes import AnyMode
from spyroom.games.teams.state import TeamPlay, TeamSecret
from spyroom.games.teams.story import TeamStory, rebet, to_strike
from spyroom.room.people import rotation
from spyroom.room.record.state import Story
from spyroom.room.state.game import Audience, Fields, Game
from spyroom.room.state.public import Public
from spyroom.room.state.room import Context, Room
from spyroom.room.state.rulebook import Preset
from spyroom.values import replace


class TeamGame(Game):
    modes = get_args(AnyMode)
    presets: ClassVar[Mapping[str, Preset]] = {
        "classic": Preset(Classic),
        "pictures": Preset(Classic, "riddles"),
        "family": Preset(Classic, "things"),
        "duet": Preset(Duet),
        "coop": Preset(Coop),
    }
    phases = ("clue", "guess", "penalty")
    play = TeamPlay
    secret = TeamSecret
    story = TeamStory
    view_shapes = (views.TeamFields, secret_views.TeamSecretFields)
    story_shapes = (history_views.TeamStoryFields,)

    def may_start(self, public: Public) -> bool:
        return rotation.next_spymasters(public).keys() >= set(public.mode.seats)

    def deal(self, room: Room, context: Context) -> Room:
        return starting.deal(room, context)

    def settle(self, room: Room, context: Context) -> Room:
        return timing.settle_clock(votes.settle(room, context.now), context.now)

    def pass_time(self, room: Room, context: Context) -> Room:
        return timing.pass_time(room, context.now)

    def close_result(self, room: Room) -> Room:
        return ending.put_on_record(room)

    def disclose(self, room: Room, by: Team | None) -> Room:
        # A game from format 1 may have its key shown and yet not be on record.
        return ending.put_on_record(ending.show_key(room, by))

    def strike(self, room: Room, giver: str, number: int) -> Room:
        """Only in a class. Elsewhere a spymaster could wipe out the other's clue."""
        if not room.public.settings.supervised:
            return super().strike(room, giver, number)
        play = room.public.expect_play(TeamPlay)
        goes = to_strike(play.board, giver, number)
        return room.with_play(play.reboarding(lambda board: board.without_words(goes)))

    def erase(self, room: Room, who: str, seat: Team | None) -> Room:
        play = room.public.expect_play(TeamPlay)
        secret = room.expect_secret(TeamSecret)
        if secret.asked and seat == play.board.turn:
            secret = replace(secret, asked=replace(secret.asked, word=None))
        others = tuple(player for player in play.players if player.id != who)
        room = room.with_play(
            replace(play.reboarding(lambda board: board.without_player(who)), players=others)
        )
        return room.with_play_secret(replace(secret, intercepts=rebet(secret.intercepts, who, None)))

    def public_view(self, public: Public) -> Fields:
        return views.public_view(public)

    def secret_view(self, room: Room, audience: Audience, public: Mapping[str, Any]) -> Fields:
        return secret_views.secret_view(room, audience, public["game"])

    def story_view(self, story: Story) -> Fields:
        return history_views.story_view(story)
