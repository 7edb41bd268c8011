"""Non-interference: play a game, then play it again under a key that differs only where nobody has looked."""

from copy import copy, deepcopy
from random import Random
from typing import get_args, get_origin, get_type_hints

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import StructMeta

from spyroom.games import GAMES
from spyroom.games.teams.state import keyed_board
from spyroom.refusal import Refusal
from spyroom.room.state.play import PlaySecret
from spyroom.room.state.secret import Secret
from spyroom.values import replace
from tests.support.evening import OTHER
from tests.support.frames import on_the_wire
from tests.support.lesson import Lesson
from tests.support.party_game import PartyEvening
from tests.support.random_play import PUBLIC, next_move, perform, seated, settings_of


def disclosed(board):
    """Which card was seen on which seat's side. In Duet a guess shows only the giver's."""
    for turn in board.history:
        for guess in turn.guesses:
            yield from ((seat, guess.card) for seat in OTHER if board.name != "duet" or seat != guess.side)


def another_key(key, known, chance):
    """Cards swap places, both sides at once, wherever that leaves all that is known as it was."""
    sides = {seat: list(side) for seat, side in key.items()}
    for _ in range(200):
        one, two = chance.sample(range(len(key["red"])), 2)
        if all(
            side[one] == side[two] or not {(seat, one), (seat, two)} & known for seat, side in sides.items()
        ):
            for side in sides.values():
                side[one], side[two] = side[two], side[one]
    return {seat: tuple(side) for seat, side in sides.items()}


def unmarked(move):
    """What another seat's clue was meant for is as secret as its key."""
    return {"meant": None} if move[1] == "clue" else {}


def told(evening, move):
    """The refusal's code and its words, or None."""
    return (code := perform(evening, move)) and (code, evening.last_refusal)


def finished(room):
    """In Duet, a side with no agents left must say so, since it gives no more clues."""
    cards = keyed_board(room).board.uncovered
    return [all(side[card] != "agent" for card in cards) for side in room.secret.play.key.values()]


@pytest.mark.parametrize(
    ("mode", "seat"), [("classic", None), ("coop", None), ("duet", None), ("duet", "red"), ("duet", "blue")]
)
def test_what_play_has_not_disclosed_does_not_change_a_byte(mode, seat):
    audience = (*PUBLIC, seat)
    compared = []

    @settings(max_examples=40)
    @given(rules=settings_of(mode), seed=st.integers(0, 2**32))
    def play_twice(rules, seed):
        chance = Random(f"{seed} {rules}")
        evening = seated(chance.random(), rules)
        twin, script, start = copy(evening), [], evening.room
        known = {(seat, card) for card in range(25)}
        for _ in range(chance.randrange(1, 80)):
            move = next_move(evening.room, chance)
            code = told(evening, move)
            # A spymaster's refusal may well depend on the key, and only that spymaster hears it.
            if code is None or move[0] in audience:
                script.append((move, code, copy(evening)))
            known.update(disclosed(evening.board))

        twin.with_key(another_key(twin.key, known, chance))
        rooms = [(twin.room, start)]
        for move, code, original in script:
            twin_code = told(twin, move if move[0] in audience else (*move[:2], move[2] | unmarked(move)))
            # A clue's number discloses that its giver has so many agents.
            if mode == "duet" and twin_code and twin_code[0] == "clue_too_high" and move[0] not in audience:
                break
            if finished(twin.room) != finished(original.room):
                break
            assert twin_code == code
            rooms.append((twin.room, original.room))
            for who in (chance.choice(PUBLIC), seat):
                # A slow screen is patched from an earlier moment.
                twins, originals = zip(chance.choice(rooms[-4:-1]), rooms[-1], strict=True)
                assert on_the_wire(twin.token(who), *twins) == on_the_wire(twin.token(who), *originals)
            if twin.key != original.key:
                compared.append(twin.board.phase)

    play_twice()
    assert len(compared) > 500
    assert {"clue", "guess", "over"} <= set(compared)


def secret_fields(shape=Secret, path=()):
    """The path and type of each field of the room's secret part, found from its type."""
    for name, kind in get_type_hints(shape).items():
        if PlaySecret in get_args(kind):
            for game in filter(None, (game.secret for game in GAMES.all)):
                yield from secret_fields(game, (game.__name__,))
            continue
        inner = [
            each
            for each in (kind, *get_args(kind))
            if isinstance(each, StructMeta) and get_origin(kind) not in (dict, tuple)
        ]
        yield from secret_fields(inner[0], (*path, name)) if inner else [((*path, name), kind)]


def with_value(holder, path, value):
    return replace(
        holder, **{path[0]: with_value(getattr(holder, path[0]), path[1:], value) if path[1:] else value}
    )


SECRET_FIELDS = dict(secret_fields())
SIGNING_IN = {("access", "screens"), ("access", "tokens")}
# What a spymaster is meant to see. The other side of a Duet key has the test above.
FOR_SEATS = {("TeamSecret", *path) for path in (["meant"], ["key"], ["asked", "word"], ["asked", "number"])}


@pytest.mark.parametrize("path", SECRET_FIELDS, ids=".".join)
def test_no_secret_field_changes_a_byte_of_what_is_pushed(path):
    evening = seated(0, {}).clue(1, "qzy").guess("bystander").clue(1, "qzx", ask=True)
    # The tokens themselves decide who is sent what, and a watcher has none.
    audience = (None,) if path in SIGNING_IN else (*PUBLIC, *(() if path in FOR_SEATS else OTHER))
    if path[0] == "PartySecret":
        evening = PartyEvening().start().write("Ann").join("Late", None)
        audience = (None, "host", "Late")
    place = ("play", *path[1:]) if path[0] == type(evening.room.secret.play).__name__ else path

    def pushed(room):
        return [on_the_wire(evening.token(who), room, evening.room, room) for who in audience]

    varied = []

    @settings(max_examples=15)
    @given(st.from_type(SECRET_FIELDS[path]))
    def vary(value):
        twin = evening.room.with_secret(with_value(evening.room.secret, place, value))
        varied.append(twin != evening.room)
        assert pushed(twin) == pushed(evening.room)

    vary()
    assert any(varied)
    made = {
        ("photos",),
        ("typed",),
        ("PartySecret", "hands"),
        ("own_list", "words"),
        ("shelf", "saved"),
        ("shelf", "replaced"),
        ("access", "door_key"),
    }
    assert FOR_SEATS | made | {("access", "pins"), ("deck", "seen")} <= set(SECRET_FIELDS)


def heard(before, after, who):
    return on_the_wire(before.token(who), before.room, after.room)


def test_who_knocks_changes_no_byte_for_those_who_may_not_answer():
    evening = seated(0, {}).do("host", "close_room", closed=True)
    one, another = (deepcopy(evening).knock(name, address=name) for name in ("Zed", "Yan"))
    alike = {
        who: heard(evening, one, who) == heard(evening, another, who) for who in (None, "Ann", "host", "red")
    }
    assert alike == {None: True, "Ann": True, "host": False, "red": False}


def test_a_bet_changes_no_byte_for_anybody_else_until_the_key_is_shown():
    evening = seated(0, {}).clue(2, "qzx")
    bettor = "Bo" if evening.board.turn == "red" else "Ann"
    one, another = (deepcopy(evening).do(bettor, "hunch", cards=cards) for cards in ([0, 1], [2]))
    others = [who for who in (*PUBLIC, *OTHER) if who != bettor]
    assert heard(evening, one, bettor) != heard(evening, another, bettor)
    for move in (
        lambda each: each,
        lambda each: each.guess("bystander"),
        lambda each: each.clue().guess("assassin"),
    ):
        one, another = move(one), move(another)
        assert all(heard(evening, one, who) == heard(evening, another, who) for who in others)
    assert one.do("host", "show_key").sent() != another.do("host", "show_key").sent()


@settings(max_examples=25)
@given(seed=st.integers(0, 2**32))
def test_what_pupils_type_changes_no_byte_but_on_the_teachers_phone(seed):
    """The same lesson twice, with other names. A host may be a projector, and is pushed none of them."""

    def lesson_with(spelt):
        chance, lesson = Random(seed), Lesson(3).with_teacher()
        pupils = ["Ann", "Bo", "Cy"]

        def join(name):
            lesson.join(spelt(name), None)
            lesson.tokens[name] = lesson.tokens[spelt(name)]
            pupils.append(name)

        def answer_all(_):
            view = lesson.view("host")
            lesson.do(
                "host", "let_in", requests=["0", *(each["id"] for each in view["knocks"] + view["comebacks"])]
            )

        def pupil():
            return chance.choice([each for each in pupils if lesson.role(each)] or pupils)

        def play(_):
            giver = pupil()
            lesson.start().write(giver).move_on()
            lesson.pick(pupil(), cards=lesson.hand(giver)["meant"]).do("host", "finish")

        steps = [
            join,
            join,
            answer_all,
            lambda name: lesson.knock(spelt(name)),
            lambda name: lesson.come_back(spelt(name)),
            lambda name: lesson.do(pupil(), "ask_name", name=spelt(name)),
            lambda name: lesson.do("Ms Lee", "correct_name", player=lesson.id(pupil()), name=spelt(name)),
            play,
            lambda _: lesson.do("host", "end_evening"),
            lambda _: lesson.next_game(),
            lambda _: lesson.do("host", "remove_player", player=lesson.id(pupil())),
        ]
        for step in (join, *chance.choices(steps, k=25)):
            before = lesson.room
            try:
                step(chance.choice("VWXYZ"))
            except Refusal as refused:
                yield refused.code, None
            others = ["host", *(each for each in pupils if lesson.role(each))]
            sent = [on_the_wire(lesson.token(who), lesson.room) for who in others]
            sent += [on_the_wire(lesson.token("host"), before, lesson.room)]
            yield [sent, lesson.sent(), lesson.record, lesson.evenings], lesson.sent("Ms Lee")

    (others, hers), (twins, hers_too) = (
        zip(*lesson_with(spelt), strict=True) for spelt in ("Pupil {}".format, "{} is something rude".format)
    )
    assert others == twins
    assert hers != hers_too
