"""Between games: the settings, the deal and the series."""

from spyroom.game.cards import TEAMS
from spyroom.game.game import Game
from spyroom.game.missions import MISSIONS
from spyroom.game.series import Series
from spyroom.refusal import Refusal
from spyroom.room import attendance, campaign, clock, dealing, evening, lead, powers, seats, teams
from spyroom.room.access import Access
from spyroom.room.actors import HOST, Actor
from spyroom.room.credentials import Digest
from spyroom.room.public import Play, Public
from spyroom.room.room import Context, Room
from spyroom.room.secret import Hidden, Secret
from spyroom.room.settings import SettingsChange
from spyroom.values import replace


def open_room(host: Digest, settings: SettingsChange, context: Context) -> Room:
    """It has no code yet."""
    blank = attendance.see_act(Room("", Public(), Secret(Access(host))), host, context.now)
    return configure(blank, HOST, settings, context)


def configure(room: Room, actor: Actor, change: SettingsChange, context: Context) -> Room:
    public = room.public
    if change.get("supervised") and not public.settings.supervised:
        powers.expect(public, actor, "supervise")
        unasked = {team: replace(seat, request=None) for team, seat in public.seats.items()}
        public = replace(lead.hand_to(public, None), lead_request=None, seats=unasked)
    public.expect_lobby()
    if (mission := change.get("mission")) and mission not in campaign.open_missions(public.campaign):
        raise Refusal("invalid", "campaign.not_open" if mission in MISSIONS else "campaign.no_mission")
    public = replace(public, settings=public.settings.changed(change, len(public.own_list.words)))
    if "words" in change:
        public = replace(public, own_list=context.listed)
    if "words" in change or dealing.sources(public.settings) != dealing.sources(room.public.settings):
        dealing.expect_enough(public, context.banks)
    room = room.with_public(public)
    for team in TEAMS:
        if team not in public.mode.seats:
            room = seats.empty(room, team)
    return room


def start(room: Room, context: Context) -> Room:
    public, settings = room.public, room.public.settings
    public.expect_lobby()
    for team in public.mode.seats:
        holder = public.holder(team)
        if holder is None:
            raise Refusal("not_now", "lobby.seat_needed", team=settings.name_of(team))
        games = holder.games_as_spymaster + 1
        public = public.with_person(replace(holder, seen_key=True, games_as_spymaster=games))
    cards, deck = dealing.draw(public, room.secret.deck, context.banks, context.chance)
    last_starter = public.last_starter.get(settings.mode)
    game = Game.deal(public.mode, settings.options, settings.layout, cards, last_starter, context.chance)
    lone = teams.lone_operative(public)
    play = Play(
        board=game.board,
        languages=tuple(
            sorted({*(card.language for card in cards), *dealing.own_words(public).languages} - {""})
        ),
        lone_guesser=lone.id if lone else None,
        clock=clock.follow(None, settings.timer, game.board, game.board, context.now),
    )
    public = replace(
        public,
        step=public.step + 1,
        play=play,
        show=None,
        has_dealt=True,
        last_starter=public.last_starter | {settings.mode: game.board.starter},
        announcements=tuple(news for news in public.announcements if news.id >= public.lobby_news),
    ).announcing("game_dealt", game.board.turn if len(game.board.givers) == 1 else None)
    return room.with_public(public).with_secret(replace(room.secret, deck=deck, play=Hidden(game.key)))


def next_game(room: Room, actor: Actor, *, keep_spymasters: bool) -> Room:
    if not keep_spymasters:
        powers.expect(room.public, actor, "manage")
    if room.game.board.phase != "over":
        room = room.announcing("game_abandoned")
    room = evening.record(room)
    room = room.with_public(replace(room.public, show=None, lobby_news=room.public.next_news))
    for team in () if keep_spymasters else TEAMS:
        room = seats.empty(room, team)
    public = replace(room.public, step=room.public.step + 1, play=None)
    for person in public.people.values():
        if person.seen_key:
            public = public.with_person(replace(person, seen_key=False))
    return room.with_public(public).with_secret(replace(room.secret, play=None))


def keep_room(room: Public, name: str | None) -> Public:
    if name == room.kept:
        return room
    kept = replace(room, kept=name)
    return kept.announcing("room_kept", name=name) if name else kept


def reset_series(room: Public) -> Public:
    play = room.play
    if play and play.undo:
        play = replace(play, undo=replace(play.undo, series=Series()))
    return replace(evening.afresh(room), series=Series(), play=play).announcing("series_reset")
