"""What Party gives the room."""

from collections.abc import Mapping
from typing import Any, ClassVar

from spyroom.cards import Team
from spyroom.games.party import ending, pacing, round_views, starting, tables, views
from spyroom.games.party.rules.party import Party, PartySecret
from spyroom.games.party.state import dealt_party, with_party
from spyroom.games.party.story import PartyStory
from spyroom.room.record.state import Story
from spyroom.room.state.game import Audience, Fields, Game
from spyroom.room.state.public import Public
from spyroom.room.state.room import Context, Room
from spyroom.room.state.rulebook import Preset


class PartyGame(Game):
    modes = (Party,)
    presets: ClassVar[Mapping[str, Preset]] = {"party": Preset(Party), "class": Preset(Party, for_class=True)}
    phases = ("write", "pick", "reveal")
    play = Party
    secret = PartySecret
    story = PartyStory
    view_shapes = (views.PartyFields, views.PartySecretFields)
    story_shapes = (round_views.PartyStoryFields,)

    def may_start(self, public: Public) -> bool:
        return starting.has_players(public)

    def deal(self, room: Room, context: Context) -> Room:
        return starting.first_round(room, context)

    def settle(self, room: Room, context: Context) -> Room:
        return pacing.settle(tables.settle(room), context)

    def pass_time(self, room: Room, context: Context) -> Room:
        return pacing.pass_time(room, context)

    def cut_short(self, room: Room, context: Context) -> Room:
        return ending.finish(room, "table", context) if room.public.phase != "over" else room

    def strike(self, room: Room, giver: str, number: int) -> Room:
        return with_party(room, dealt_party(room).strike(giver, number))

    def erase(self, room: Room, who: str, seat: Team | None) -> Room:
        return with_party(room, dealt_party(room).erase(who))

    def public_view(self, public: Public) -> Fields:
        return views.public_view(public)

    def secret_view(self, room: Room, audience: Audience, public: Mapping[str, Any]) -> Fields:
        return views.secret_view(room, audience)

    def story_view(self, story: Story) -> Fields:
        return round_views.story_view(story)
