"""Changing what is on record, so that the games, their evenings and the room all agree afterwards."""

from collections.abc import Collection, Iterable

from spyroom.room.record import counting, evenings, tally
from spyroom.room.record.state import Evening, Known, PastGame
from spyroom.room.state.archive import Archive, Record
from spyroom.room.state.public import Public
from spyroom.room.state.room import Room
from spyroom.values import refiled, replace


def filing(room: Room, before: Archive, after: Archive) -> Room:
    """Puts on record whatever differs, and renews the room's own copies."""
    after = after.with_records(_with_clues_to_beat(after))
    changed: list[Record] = [
        *(game for number, game in after.games.items() if game is not before.games[number]),
        *(each for number, each in after.registers.items() if each is not before.registers[number]),
    ]
    *ended, tonight = (after.evenings[number] for number in sorted(after.evenings))
    changed += [evening for evening in ended if evening is not before.evenings[evening.number]]
    public = replace(
        room.public,
        tonight=tonight,
        # A new copy even if it has not changed, by which the service knows that its totals are stale.
        last_evening=replace(ended[-1]) if ended else None,
        last_game=after.games[max(after.games)] if after.games else None,
    )
    room = room.with_public(_with_result_as_recorded(public))
    return evenings.with_fresh_podium(room.filing(*changed))


def recounted(past: Archive, games: Iterable[PastGame]) -> Archive:
    """With these in place of the games that have their numbers."""
    games = [*games]
    amended = dict(past.evenings)
    for game in games:
        before = past.games[game.number]
        if evening := amended.get(game.evening):
            without_it = tally.with_details(tally.with_result(evening, before.players, -1), before, -1)
            with_it = tally.with_details(tally.with_result(without_it, game.players), game)
            amended[game.evening] = replace(with_it, people=evening.people)
    return replace(past.with_records(games), evenings=amended)


def without_person(past: Archive, who: str) -> Archive:
    """Their names, clues and results go, and the others' are counted again."""
    past = recounted(past, (_game_without(game, who) for game in _games_of(past, who)))
    past = past.with_records(tally.without(evening, who) for evening in _evenings_of(past, who))
    return without_typed(past, [who])


def without_typed(past: Archive, those: Collection[str]) -> Archive:
    return past.with_records(
        replace(register, typed={who: name for who, name in register.typed.items() if who not in those})
        for register in past.registers.values()
        if not register.typed.keys().isdisjoint(those)
    )


def without_pictures(past: Archive, pictures: Collection[str]) -> Archive:
    stories = ((game, game.story.without_pictures(pictures)) for game in past.games.values())
    return past.with_records(replace(game, story=story) for game, story in stories if story is not game.story)


def renaming(past: Archive, who: str, name: str) -> Archive:
    def renamed(people: dict[str, Known]) -> dict[str, Known]:
        return people | {who: replace(people[who], name=name)}

    games = [replace(game, people=renamed(game.people)) for game in _games_of(past, who)]
    ended = [replace(evening, people=renamed(evening.people)) for evening in _evenings_of(past, who)]
    return past.with_records([*games, *ended])


def retyping(past: Archive, who: str, name: str) -> Archive:
    registers = (each for each in past.registers.values() if who in each.typed)
    return past.with_records(replace(each, typed=each.typed | {who: name}) for each in registers)


def merging(past: Archive, who: str, into: str, known: Known) -> Archive:
    """For two who have played no game together."""
    games = [_game_as(game, who, into, known) for game in _games_of(past, who)]
    ended = [tally.merging(evening, who, into, known) for evening in _evenings_of(past, who)]
    registers = [
        replace(register, typed=refiled(register.typed, who, into))
        for register in past.registers.values()
        if who in register.typed
    ]
    return past.with_records([*games, *ended, *registers])


def attended(past: Archive, who: str) -> tuple[int, ...]:
    """For `Person.evenings`."""
    return counting.latest(number for number, each in past.evenings.items() if who in each.scores)


def _games_of(past: Archive, who: str) -> list[PastGame]:
    return [game for game in past.games.values() if who in game.people]


def _evenings_of(past: Archive, who: str) -> list[Evening]:
    return [evening for evening in past.evenings.values() if who in evening.people]


def _game_without(game: PastGame, who: str) -> PastGame:
    others = tuple(player for player in game.players if player.id != who)
    game = replace(game, players=others, people=refiled(game.people, who, None))
    return game.retold(game.story.without_player(who))


def _game_as(game: PastGame, who: str, into: str, known: Known) -> PastGame:
    return replace(
        game,
        story=game.story.with_player_as(who, into),
        players=tuple(replace(each, id=into) if each.id == who else each for each in game.players),
        people=refiled(game.people, who, None) | {into: known},
    )


def _with_clues_to_beat(past: Archive) -> Iterable[Evening]:
    best = None
    for number in sorted(past.evenings):
        evening = past.evenings[number]
        if evening.to_beat != best:
            yield (evening := replace(evening, to_beat=best))
        best = tally.record_of(evening)


def _with_result_as_recorded(public: Public) -> Public:
    """A result that is still up is the newest game."""
    if public.play and public.play.is_on_record and (game := public.last_game):
        return replace(public, play=game.story.as_result(public.play, game.players))
    return public
