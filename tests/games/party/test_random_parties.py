"""Party games of every size, with phones that sleep, leave and arrive, and a server that restarts."""

from collections import Counter
from random import Random

import pytest

from spyroom.games.party.round_views import clues_view
from spyroom.games.party.rules import hands
from spyroom.games.party.rules.party import PartySecret
from spyroom.store import snapshots
from spyroom.values import replace
from tests.support.frames import on_the_wire
from tests.support.party_game import STEPS, PartyEvening
from tests.support.reckoning import reckon, reckon_tables
from tests.support.schema import shape_of

PACES = ("brisk", "relaxed", "host")


def answer(evening, name, chance):
    party, who = evening.room.public.play, evening.room.public.named(name).id
    if party.phase == "reveal":
        return evening.attempt(name, chance.choice(["bravo", "hold", "wait_for_me", "wait_for_me"]))
    if party.phase == "write" and chance.random() < 0.2:
        evening.attempt(name, "new_hand")
    hand, circle = evening.room.secret.play.hands.get(who), party.round.circle_of(who)
    if party.phase == "write" and hand and hand.agents:
        meant = chance.sample(hand.agents, chance.randint(1, 4))
        return evening.attempt(name, "write", word=f"qzx{'z' * chance.randrange(9)}", meant=meant)
    clue = circle and circle.clue_at(party.round.turn)
    given = clue and evening.room.secret.play.hands[clue.giver]
    likely = [*given.meant * 3, *given.assassins, chance.randrange(party.layout.size)] if given else [0]
    return evening.attempt(name, "pick", cards=list({*chance.sample(likely, clue.number if clue else 1)}))


def upset(evening, chance, arrival, may_end_early):
    """Says what it was."""
    present = [person.name for person in evening.room.public.players]
    what = chance.choice(["leave", "join", "join", "strike", "restart", "restart", "pace", "finish", "", ""])
    if what == "leave" and len(present) > 2:
        evening.do(chance.choice(present), "leave")
    elif what == "join" and len(present) < 64:
        gone = [each.name for each in evening.room.public.people.values() if each.name not in present]
        evening.join(chance.choice([f"Late {arrival}", *gone]), None).wait(0)
    elif what == "strike":
        someone = chance.choice(list(evening.room.public.play.scores))
        evening.attempt("host", "strike", player=someone, round=chance.randint(1, 2))
    elif what == "restart":
        restored = snapshots.decode(snapshots.encode(evening.room))
        assert restored == evening.room
        evening.room = restored
    elif what == "pace":
        evening.do("host", "configure", settings={"pace": chance.choice(PACES)})
    elif what == "finish" and may_end_early:
        evening.do("host", "finish")
    return what


def happenings(evening, chance, may_end_early=False):
    """Yields each thing that happens, until the game is over. Nobody moves on unless all is still."""
    asleep = set()
    for arrival in range(300):
        step, present = evening.room.public.step, [person.name for person in evening.room.public.players]
        asleep = {name for name in present if chance.random() < (0.7 if name in asleep else 0.08)}
        for name in chance.sample(present, len(present)):
            if evening.room.public.step == step and name not in asleep:
                answer(evening, name, chance)
                yield "answer"
        if evening.phase in STEPS:
            yield upset(evening, chance, arrival, may_end_early)
        if evening.room.public.step == step:
            deadline = evening.room.public.play.deadline
            evening.wait(deadline - evening.now) if deadline else evening.move_on()
            yield "time"
        if evening.phase not in STEPS:
            return
    raise AssertionError("The game does not end")


def random_party(size, chance):
    length = chance.choice([{"rounds": 1}, {"rounds": 2}, {"rounds": 2}, {"minutes": 5}, {"minutes": 12}])
    tables = chance.choice([None, chance.randint(2, 16)])
    board = chance.choice(["5x5", "5x4", "4x4"])
    evening = PartyEvening(size, size, board=board, pace=PACES[size % 3], tables=tables, **length)
    for name in evening.names if tables else ():
        evening.do(name, "sit_at", table=chance.randint(0, tables) or None)
    return evening.start()


@pytest.mark.parametrize("size", range(3, 65))
def test_it_ends_no_score_falls_and_all_agree_with_a_plain_reckoning(size):
    chance = Random(size)
    evening, shown = random_party(size, chance), Counter()
    for what in happenings(evening, chance, may_end_early=size % 4 == 0):
        party = evening.room.public.play
        scores = Counter(party.scores if party else {})
        assert what == "strike" or scores >= shown
        shown = scores
    if not shown.total():
        assert (evening.phase, evening.record["games"]) == ("lobby", [])
        return
    (game,) = evening.record["games"]
    assert game["scores"] == reckon(game) == evening.party["scores"]
    assert (game["tables"] or {}) == reckon_tables(game)
    best = max(game["scores"].values())
    assert game["winners"] == [who for who, score in game["scores"].items() if score == best]


def another(hand, party, chance):
    """Whatever it was, and whether it has been changed or not."""
    other = hands.draw(party.layout, chance)
    picks = (chance.randrange(party.layout.size),)
    return replace(other, word="other", meant=other.agents[:3], picks=picks, changed=not hand.changed)


@pytest.mark.parametrize("size", [3, 5, 10])
def test_nobody_elses_hand_clue_or_pick_changes_a_byte_of_what_one_is_sent(size):
    chance, met = Random(size), set()
    evening = PartyEvening(size, size).start()
    room = evening.room
    for _ in happenings(evening, chance):
        before, room, party = room, evening.room, evening.room.public.play
        held = room.secret.play.hands
        others = {who: another(hand, party, chance) for who, hand in held.items()}
        for name in ("host", None, *(person.name for person in room.public.players)):
            who = name and room.public.named(name) and room.public.named(name).id
            own = {who: held[who]} if who in held else {}
            twin, token = room.with_play_secret(PartySecret(others | own)), evening.token(name)
            # A latecomer's socket begins here.
            earlier = [before] if token is None or token in before.access.tokens else []
            assert on_the_wire(token, *earlier, twin) == on_the_wire(token, *earlier, room)
        # What is secret must also be nowhere in the public part, which the twin shares.
        for circle in evening.party["circles"]:
            assert (
                party.phase == "reveal" or circle["picks"] is circle["meant"] is circle["assassins"] is None
            )
            assert party.phase != "write" or circle["clue"] is None
        if party.phase == "write":
            assert all(clue["round"] < len(party.played) for clue in clues_view(room.public)["clues"])
        shape_of("View").validate(evening.view(room.public.players[0].name))
        met |= {party.phase, *("changed" for hand in held.values() if hand.changed)}
        met |= {"stage"} if party.round.stage else set()
    assert met == {*STEPS, "over", "changed", *["stage"] * (size > 8)}


def test_a_changed_hand_tells_the_others_nothing_of_the_old_one_or_the_new():
    evenings = [PartyEvening().start() for _ in range(2)]
    evenings[1].chance.random()
    changed = [evening.do("Ann", "new_hand") for evening in evenings]
    assert changed[0].hand("Ann") != changed[1].hand("Ann")
    assert changed[0].room.public == changed[1].room.public
