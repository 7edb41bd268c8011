"""Players who mostly do something sensible, and now and then anything at all."""

from hypothesis import strategies as st

from spyroom.games.teams.state import keyed_board
from tests.support.evening import OTHER, Evening

PUBLIC = (None, "host", "Ann", "Bo", "Cy")

_HOUSE_RULES = {
    "zero": st.sampled_from(["unlimited", "one_guess"]),
    "must_guess": st.booleans(),
    "board": st.sampled_from(["5x5", "5x4", "4x4"]),
}
_OPTIONS = {
    "classic": _HOUSE_RULES | {"double_agent": st.booleans()},
    "coop": _HOUSE_RULES | {"rival": st.booleans()},
    "duet": {"tokens": st.integers(6, 11), "mistakes": st.none() | st.integers(0, 6)},
}
_TIMERS = st.sampled_from(
    [{"seconds": 60}, None, {"seconds": 60, "guess_seconds": 20}, {"seconds": 60, "enforced": False}]
)
MODES = tuple(_OPTIONS)


def settings_of(mode):
    shared = {"mode": st.just(mode), "timer": _TIMERS, "phrases": st.booleans(), "vote": st.booleans()}
    shared["banks"] = st.sampled_from([["classic"], ["classic"], ["classic", "things"]])
    return st.fixed_dictionaries(shared | _OPTIONS[mode])


def seated(seed, settings):
    evening = Evening(seed, **settings).join("Ann", "red").join("Bo", "blue").join("Cy", "both")
    evening.online = {"Ann", "Cy"}
    return evening.start()


def perform(evening, move):
    """The refusal's code, or None."""
    who, kind, fields = move
    if kind == "wait":
        evening.wait(**fields)
        return None
    return evening.attempt(who, kind, **fields)


def next_move(room, chance):
    """Who acts, the command's type or "wait", and its fields."""
    board, play, roll = keyed_board(room).board, room.public.play, chance.random()
    dozing = any(news.kind == "time_up" for news in room.public.announcements[-1:])
    if roll < (0.45 if dozing and not board.clue else 0.05):
        return None, "wait", {"seconds": chance.choice([10, 60, 60, 5000])}
    if play.ballot and play.ballot.deadline and roll < 0.5:
        return None, "wait", {"seconds": 30}
    if play.undo and chance.random() < (0.7 if play.undo.agreed else 0.04):
        return chance.choice(room.public.mode.seats), "undo", {}
    if play.clock and roll > 0.97:
        return "host", "pause", {"paused": not play.clock.paused and chance.random() < 0.5}
    if 0.78 < roll <= 0.86 and board.phase != "over":
        cards = chance.sample(board.uncovered, min(len(board.uncovered), chance.randrange(4)))
        return (
            chance.choice(["Ann", "Bo", "Cy"]),
            chance.choice(["hunch", "hunch", "hourglass"]),
            {"cards": cards},
        )
    if roll > 0.86 or board.phase == "over":
        return _anything(room, chance)
    giver = chance.choice(board.givers)
    judge = OTHER[giver]
    if room.secret.play.asked:
        return judge, "answer", {"allow": chance.random() < 0.7}
    if board.phase == "clue":
        agents = keyed_board(room).agents(giver)
        meant = chance.sample(agents, min(len(agents), chance.randrange(3)))
        return giver, "clue", _clue(room, chance) | {"meant": meant}
    if board.phase == "penalty":
        card = _card(room, chance, giver, board.unmanned or giver)
        return giver, "cover", {"card": card if chance.random() < 0.8 else None}
    if board.clue_is_fresh and judge in room.public.mode.seats and chance.random() < 0.15:
        return judge, "challenge", {"ruling": chance.choice(["redo", "penalty"])}
    if board.clue_is_fresh and chance.random() < 0.05:
        return giver, "withdraw", {}
    side = chance.choice(board.guessers)
    who = chance.choice(["host", "Cy", side, {"red": "Ann", "blue": "Bo"}[side]])
    if chance.random() < 0.25:
        return who, "end_turn", {}
    seat, agent = (OTHER[side], "agent") if board.name == "duet" else (side, side)
    card = _card(room, chance, seat, agent if chance.random() < 0.75 else None)
    return who, "guess", {"card": card, "side": side}


def _card(room, chance, seat, identity):
    uncovered = keyed_board(room).board.uncovered
    return chance.choice(
        [card for card in uncovered if room.secret.play.key[seat][card] == identity] or uncovered
    )


def _clue(room, chance):
    word = chance.choice([None, None, None, "qzx", "qzx qzx", keyed_board(room).board.cards[0].word])
    return {"word": word, "number": chance.choice([0, 1, 1, 2, 3, "unlimited"]), "ask": chance.random() < 0.2}


def _anything(room, chance):
    kinds = [
        "clue",
        "answer",
        "withdraw",
        "challenge",
        "cover",
        "guess",
        "end_turn",
        "point",
        "undo",
        "pause",
    ]
    flags = {name: chance.random() < 0.4 for name in ("allow", "agree", "paused")}
    fields = _clue(room, chance) | flags | {"card": chance.randrange(25), "ruling": "penalty"}
    return chance.choice([*PUBLIC, *room.public.mode.seats * 2]), chance.choice(kinds), fields
