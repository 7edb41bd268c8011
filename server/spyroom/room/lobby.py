"""Between games: the settings, the deal and the series."""

from dataclasses import replace

from spyroom.game.cards import CARDS, TEAMS
from spyroom.game.game import Game
from spyroom.game.series import Series
from spyroom.referee import languages_of
from spyroom.refusal import Refusal
from spyroom.room import clock, seats
from spyroom.room.room import Context, OwnList, Room
from spyroom.room.settings import SettingsChange
from spyroom.spelling import tidy
from spyroom.words.banks import Bank, Banks
from spyroom.words.deck import count_up_to
from spyroom.words.reader import MAX_LENGTH, MAX_WORDS, distinct


def configure(room: Room, change: SettingsChange, context: Context) -> Room:
    _expect_lobby(room)
    room = replace(room, settings=room.settings.changed(change))
    if "words" in change:
        room = replace(room, own_list=_own_list(change["words"]))
    if "words" in change or "banks" in change:
        _pool(room, context.banks)
    for team in TEAMS:
        if team not in room.mode.seats:
            room = seats.empty(room, team)
    return room


def start(room: Room, context: Context) -> Room:
    _expect_lobby(room)
    for team in room.mode.seats:
        if room.seats[team].holder is None:
            raise Refusal("not_now", "lobby.seat_needed", team=room.settings.name_of(team))
    words, deck = room.deck.deal(_pool(room, context.banks), CARDS, context.chance)
    rules = room.settings.rules
    game = Game.deal(rules, words, room.last_starter.get(rules.mode), context.chance)
    for player in room.players:
        if room.seat_of(player):
            games = player.games_as_spymaster + 1
            room = room.with_player(replace(player, seen_key=True, games_as_spymaster=games))
    return replace(
        room,
        step=room.step + 1,
        table=game.table,
        key=game.key,
        deck=deck,
        languages=_languages(room, words, context.banks),
        last_starter=room.last_starter | {rules.mode: game.table.starter},
        clock=clock.follow(
            None, room.settings.timer, game.table, game.table, conferring=False, now=context.now
        ),
    )


def next_game(room: Room, *, keep_spymasters: bool) -> Room:
    if room.game.table.phase != "over":
        room = room.announcing("game_abandoned")
    if not keep_spymasters:
        for team in TEAMS:
            room = seats.empty(room, team)
    return replace(
        room,
        step=room.step + 1,
        players=tuple(replace(player, seen_key=False) for player in room.players),
        table=None,
        key=None,
        languages=(),
        asked=None,
        conferring=False,
        pointing={},
        clock=None,
        undo=None,
        key_shown=False,
    )


def reset_series(room: Room) -> Room:
    undo = room.undo and replace(room.undo, series=Series())
    return replace(room, series=Series(), undo=undo).announcing("series_reset")


def _expect_lobby(room: Room) -> None:
    if room.table:
        raise Refusal("not_now", "lobby.only")


def _own_list(typed: list[str]) -> OwnList:
    if len(typed) > MAX_WORDS:
        raise Refusal("invalid", "lobby.too_many_words", count=len(typed), most=MAX_WORDS)
    for word in typed:
        # The first test spares the work of tidying an endless word.
        if len(word) > 10 * MAX_LENGTH or len(tidy(word)) > MAX_LENGTH:
            raise Refusal("invalid", "lobby.long_word", start=tidy(word[:20]), longest=MAX_LENGTH)
    words = distinct(typed)
    return OwnList(words, languages_of(words) if words else ())


def _chosen(room: Room, banks: Banks) -> list[Bank]:
    for name in room.settings.banks:
        if name not in banks:
            raise Refusal("invalid", "lobby.no_bank", bank=tidy(name[:40]), banks=", ".join(banks))
    return [banks[name] for name in room.settings.banks]


def _pool(room: Room, banks: Banks) -> tuple[str, ...]:
    pool = sum((bank.words for bank in _chosen(room, banks)), room.own_list.words)
    if (count := count_up_to(CARDS, pool)) < CARDS:
        raise Refusal("invalid", "lobby.too_few_words", count=count, needed=CARDS)
    return pool


def _languages(room: Room, words: tuple[str, ...], banks: Banks) -> tuple[str, ...]:
    known = {
        word: bank.language for bank in _chosen(room, banks) for word in set(words).intersection(bank.words)
    }
    own = next(iter(room.own_list.languages), "")
    return tuple(known.get(word, own) for word in words)
