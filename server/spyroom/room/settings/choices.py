"""The command that changes the settings, and what follows from it for the people and the seats."""

from typing import Literal

from spyroom.cards import TEAMS
from spyroom.room.authority import powers
from spyroom.room.authority.actors import Actor
from spyroom.room.cards import dealing, shelf
from spyroom.room.command import AtRevision, Brought
from spyroom.room.people import code_names, lead, pins, rotation, seats, teams
from spyroom.room.settings.changing import SettingsChange, changed, spelt_out
from spyroom.room.settings.state import Settings
from spyroom.room.state.room import Context, Room
from spyroom.values import replace


class Configure(AtRevision):
    """Change any settings, in the lobby. The clock and `vote` also change in a game, from its next turn."""

    needs = ("manage",)

    type: Literal["configure"]
    settings: SettingsChange

    @property
    def list_brought(self) -> Brought | None:
        return list_in(self.settings)

    def topics(self, actor: Actor) -> list[str]:
        named = {name: value for name, value in self.settings.items() if name != "backs"}
        parts = {name: value if isinstance(value, dict) else [""] for name, value in named.items()}
        return [f"{name} {part[:40]}" for name in parts for part in parts[name]]

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        if room.public.in_game and self.settings and self.settings.keys() <= room.public.mode.changed_in_game:
            settings = changed(room.public, self.settings, context.games)
            if settings == room.public.settings:
                return room
            return room.with_public(replace(room.public, settings=settings).announcing("rules_changed"))
        return configure(room, actor, self.settings, context)


def list_in(change: SettingsChange) -> Brought | None:
    brought = change.get("words", []), change.get("backs", {})
    return brought if any(brought) else None


def configure(room: Room, actor: Actor, change: SettingsChange, context: Context) -> Room:
    before = room.public.settings
    teacher = room.public.trusted_lead
    if "words" in change and _is_new(context.listed.words, room):
        change = {"own_cards": None, **change}
    names_cards = not change.keys().isdisjoint(("words", "banks", "switch_banks"))
    change = spelt_out(room.public, change, context.games)
    if "mode" in change and not names_cards and change.get("use_words", True):
        banks = dealing.filler(room, context.games.modes[change["mode"]], context.banks)
        change = change | {"banks": banks} if banks else change
    if change.get("supervised") and not before.supervised:
        powers.expect(room.public, actor, "supervise")
        room = lead.hand_to(room, None).without_requests(lambda request: request.kind in ("seat", "lead"))
    if change.get("pins", before.pins) != before.pins:
        powers.expect(room.public, actor, "supervise")
        room = pins.forget(room, room.public.people)
    room.public.expect_lobby()
    settings = changed(room.public, change, context.games)
    room = room.with_public(replace(room.public, settings=settings))
    if "words" in change:
        room = shelf.using(room, actor, context.listed)
    room = (
        code_names.give(room, context.chance, but=teacher)
        if settings.code_names
        else code_names.take_back(room)
    )
    if "words" in change or dealing.sources(settings) != dealing.sources(before):
        dealing.expect_enough(room, context.banks)
    return _reseated(room, before) if settings.mode != before.mode else room


def _is_new(words: tuple[str, ...], room: Room) -> bool:
    """Whether it is another list than the cards for which the table chose a number, and not those mended."""
    old = room.secret.own_list.words
    return bool(old or room.public.photos) and len(set(old).intersection(words)) * 2 <= len(words)


def _reseated(room: Room, before: Settings) -> Room:
    """Trying another game and coming back loses no seat."""
    for team in TEAMS:
        public = room.public
        made_way = room.public.made_way
        if team not in public.mode.seats:
            holder = public.seats[team].holder
            room = room.with_public(replace(public, made_way=made_way | ({team: holder} if holder else {})))
            room = seats.empty(room, team)
        elif (person := public.people.get(made_way.get(team, ""))) in teams.operatives(public) and person:
            others = {seat: who for seat, who in made_way.items() if seat != team}
            room = rotation.seat(room.with_public(replace(public, made_way=others)), team, person)
    grew = len(before.mode.seats) < len(room.public.mode.seats) == len(TEAMS)
    return room.with_public(teams.split_if_one_team(room.public)) if grew else room
