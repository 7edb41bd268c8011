"""Party games of every size, with phones that sleep, leave and arrive, and a server that restarts."""

from random import Random

import pytest

from spyroom.games.party.rules.party import PartySecret
from spyroom.games.party.rules.rounds import deal_hands
from spyroom.store import snapshots
from spyroom.values import replace
from tests.support.frames import on_the_wire
from tests.support.party_game import PartyEvening
from tests.support.reckoning import reckon
from tests.support.schema import shape_of


def answer(evening, name, chance):
    party, who = evening.room.public.play, evening.room.public.named(name).id
    hand, circle = evening.room.secret.play.hands.get(who), party.round.circle_of(who)
    if party.phase == "write" and hand:
        meant = chance.sample(hand.agents, chance.randint(1, 4))
        return evening.attempt(name, "write", word=f"qzx{'z' * chance.randrange(9)}", meant=meant)
    clue = circle and circle.clue_at(party.round.turn)
    given = clue and evening.room.secret.play.hands[clue.giver]
    likely = [*given.meant * 3, *given.assassins, chance.randrange(party.layout.size)] if given else [0]
    return evening.attempt(name, "pick", cards=list({*chance.sample(likely, clue.number if clue else 1)}))


def happenings(evening, chance):
    """Yields after each thing that happens, until the game is over. Nobody moves on unless all is still."""
    for arrival in range(200):
        step, present = evening.room.public.step, [person.name for person in evening.room.public.players]
        for name in chance.sample(present, len(present)):
            if evening.room.public.step == step and chance.random() < 0.85:
                answer(evening, name, chance)
                yield
        luck = chance.random()
        if luck < 0.1 and len(present) > 2:
            evening.do(chance.choice(present), "leave")
        elif luck < 0.2 and len(present) < 64:
            evening.join(
                chance.choice([f"Late {arrival}", "Ann"]) if "Ann" not in present else f"Late {arrival}", None
            )
        elif luck < 0.3:
            someone = chance.choice(list(evening.room.public.play.scores))
            evening.attempt("host", "strike", player=someone, round=chance.randint(1, 2))
        elif luck < 0.5:
            restored = snapshots.decode(snapshots.encode(evening.room))
            assert restored == evening.room
            evening.room = restored
        if evening.room.public.step == step and evening.wait(45).room.public.step == step:
            evening.attempt("host", "move_on")
        yield
        if evening.phase == "over":
            return
    raise AssertionError("The game does not end")


@pytest.mark.parametrize("size", range(3, 65))
def test_it_ends_and_its_scores_agree_with_a_plain_reckoning(size):
    chance = Random(size)
    evening = PartyEvening(
        size, size, board=chance.choice(["5x5", "5x4", "4x4"]), rounds=2 if size % 3 else 1
    )
    for _ in happenings(evening.start(), chance):
        pass
    (game,) = evening.record["games"]
    assert game["scores"] == reckon(game) == evening.party["scores"]
    best = max(game["scores"].values())
    assert best > 0
    assert game["winners"] == [who for who, score in game["scores"].items() if score == best]


@pytest.mark.parametrize("size", [3, 5, 10])
def test_nobody_elses_hand_clue_or_pick_changes_a_byte_of_what_one_is_sent(size):
    chance, phases = Random(size), set()
    evening = PartyEvening(size, size).start()
    room = evening.room
    for _ in happenings(evening, chance):
        before, room, party = room, evening.room, evening.room.public.play
        others = {
            who: replace(hand, word="other", meant=hand.agents[:3], picks=(chance.randrange(25),))
            for who, hand in deal_hands(party.round.circles, party.layout, chance).items()
        }
        for name in ("host", None, *(person.name for person in room.public.players)):
            who = name and room.public.named(name) and room.public.named(name).id
            own = {who: room.secret.play.hands[who]} if who in room.secret.play.hands else {}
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
        shape_of("View").validate(evening.view(evening.names[0]))
        phases.add(party.phase)
    assert phases == {"write", "pick", "reveal", "over"}
