from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spyroom.games.teams.rules.missions import MISSIONS
from tests.support.evening import OTHER, Evening
from tests.support.random_play import MODES, next_move, perform, seated, settings_of
from tests.support.schema import shape_of

STEPPED = {"clue", "answer", "withdraw", "challenge", "cover", "guess", "end_turn"}
ASIDE = ["hourglass", "hourglass_turned", "votes", "vote", "takes_bets"]
EVERYWHERE = {"votes", "hunch", "hourglass_turned", "no_majority"}
EVERYWHERE |= {"agents", "assassin", "undone", "time_up", "clock_idle", "clock_paused", "clue_withdrawn"}
ON_EACH_BOARD = {"5x5 by agents", "5x4 by agents", "5x4 by assassin", "4x4 by agents"}
TO_REACH = {
    "classic": {
        "red",
        "blue",
        "double",
        "clue_allowed",
        "clue_refused",
        "clue_redo",
        "cover_taken",
        "cover_declined",
        *ON_EACH_BOARD,
    },
    "coop": {"all", "none", "rival", "cover_taken", *ON_EACH_BOARD},
    "duet": {"all", "none", "token_lost", "sudden_death", "finished", "marks"},
}


def agents_left(view, keys):
    """What the counts should be, from the key and the covered cards."""
    cards = zip(view["game"]["cards"], keys["red"], keys["blue"], strict=True)
    # In Duet, a card that was guessed as one side's assassin may still be the other side's lost agent.
    hidden = [{red, blue} for card, red, blue in cards if card["covered"] in (None, "assassin")]
    if view["settings"]["mode"] == "duet":
        return {"agent": sum("agent" in card for card in hidden)}
    return {team: sum(bool({team, "double"} & card) for card in hidden) for team in OTHER}


def position(view):
    """What a move changes, and undo puts back."""
    return (
        view["phase"],
        view["game"] | dict.fromkeys(["conferring", "waiting", "last_move", *ASIDE]),
        view["series"],
        view["records"],
    )


def check_state(view, keys, now):
    game, phase, rules = view["game"], view["phase"], view["settings"]
    assert (view["key"], view["sides"], view["asked"]) == (None, None, None)
    assert view["hunch"] is None
    assert not any(turn["meant"] or turn["hunches"] is not None for turn in game["history"])
    assert not any(game["cards"][card]["covered"] for player in view["players"] for card in player["hunch"])
    assert not game["votes"] or (phase == "guess" and rules["vote"])
    assert game["remaining"] == agents_left(view, keys)
    for card, red, blue in zip(game["cards"], keys["red"], keys["blue"], strict=True):
        assert card["covered"] in (None, red, blue)
    assert (game["guesses_left"] is not None) == (phase == "guess")
    assert game["guesses_left"] != 0
    assert not game["conferring"] or phase == "clue"
    assert phase == "guess" or not any(player["pointing"] is not None for player in view["players"])

    covered = {card["covered"] for card in game["cards"]}
    missed = bool(game["result"]) and game["result"]["reason"] == "sudden_death"
    over = "assassin" in covered or 0 in game["remaining"].values() or missed
    assert (phase == "over") == bool(game["result"]) == over
    winner = game["result"] and game["result"]["winner"]
    assert view["series"] == {team: int(team == winner) for team in OTHER}
    if winner and rules["mode"] == "classic":
        assert winner == OTHER[game["turn"]] if "assassin" in covered else game["remaining"][winner] == 0
    elif winner:
        assert (winner == "all") == (game["remaining"].get("red", game["remaining"].get("agent")) == 0)

    if rules["mode"] == "duet" and phase == "clue":
        assert 1 <= game["tokens_left"] <= rules["tokens"]
        giver = zip(game["cards"], keys[game["turn"]], strict=True)
        assert any(identity == "agent" and not card["covered"] for card, identity in giver)

    clock = view["clock"]
    assert bool(clock) == (bool(rules["timer"]) and not over and not game["sudden_death"])
    if clock:
        assert (clock["deadline"] is None) == bool(
            clock["paused"] or game["conferring"] or phase == "penalty" or view["undo"]
        )
        assert not (clock["deadline"] and rules["timer"]["enforced"]) or now < clock["deadline"] <= now + 60


def check_change(before, after, kind):
    steps = after["step"] - before["step"]
    if not steps and kind in ("guess", "end_turn"):
        assert (position(before), bool(after["game"]["votes"])) == (position(after), True)
        return
    assert not steps or not after["game"]["votes"] or after["game"]["sudden_death"]
    assert steps == 1 if kind in STEPPED else steps == (position(before) != position(after))
    changed = [
        old for old, new in zip(before["game"]["cards"], after["game"]["cards"], strict=True) if old != new
    ]
    assert len(changed) <= (kind in ("guess", "cover", "undo"))
    assert kind == "undo" or not any(card["covered"] for card in changed)
    if before["game"]["guesses_left"] == 1 and kind == "guess":
        assert after["phase"] != "guess"
    if after["settings"]["mode"] == "duet" and kind != "undo":
        turn_ended = (
            after["phase"] == "clue" or after["game"]["sudden_death"] > before["game"]["sudden_death"]
        )
        cost = kind == "challenge" or (bool(steps) and turn_ended and kind != "withdraw")
        spare = before["game"]["mistakes_left"]
        if spare is not None:
            missed = kind == "guess" and cost and before["game"]["remaining"] == after["game"]["remaining"]
            assert after["game"]["mistakes_left"] == max(0, spare - missed)
            cost += missed and not spare
        assert after["game"]["tokens_left"] == max(0, before["game"]["tokens_left"] - cost)


def sights(view):
    game = view["game"]
    yield from (announcement["kind"] for announcement in view["announcements"][-2:])
    yield from (game["result"] or {}).values()
    yield from [f"{view['settings']['board']} by {game['result']['reason']}"] if game["result"] else []
    yield from (card["covered"] for card in game["cards"] if card["covered"] == "double")
    yield from (name for name in ("finished", "marks", "votes") if game[name])
    yield from ("hunch" for player in view["players"] if player["hunch"])


def play_at_random(evening, chance):
    """Checks every step, and returns what was seen."""
    reached = set()
    keys, view, before_last_move = evening.key, evening.view(), None
    for _ in range(300):
        before, room = view, evening.room
        _, kind, _ = move = next_move(room, chance)
        if perform(evening, move):
            assert evening.room is room
            continue
        view = evening.view()
        check_state(view, keys, evening.now)
        check_change(before, view, kind)
        if view["step"] > before["step"]:
            if kind == "undo":
                assert position(view) == before_last_move
            before_last_move = None if kind == "undo" else position(before)
        reached.update(sights(view))
        if view["phase"] == "over" and chance.random() < 0.3:
            break
    assert evening.key == keys
    shape_of("View").validate(evening.view("red"))
    return reached


@pytest.mark.parametrize("mode", MODES)
def test_random_games_hold_the_invariants_and_reach_every_ending(mode):
    reached = set()

    @settings(max_examples=150)
    @given(rules=settings_of(mode), seed=st.integers(0, 2**32))
    def play(rules, seed):
        chance = Random(f"{seed} {rules}")
        reached.update(play_at_random(seated(chance.random(), rules), chance))

    play()
    assert (EVERYWHERE | TO_REACH[mode]) - reached == set()


@pytest.mark.parametrize("name", MISSIONS)
def test_random_games_hold_the_invariants_with_a_missions_numbers(name):
    rules = {"mode": "duet", "tokens": MISSIONS[name].tokens, "mistakes": MISSIONS[name].mistakes}
    for seed in range(6):
        evening = seated(seed, rules)
        assert (evening.game["tokens_left"], evening.game["mistakes_left"]) == (
            rules["tokens"],
            rules["mistakes"],
        )
        play_at_random(evening, Random(f"{seed} {name}"))


@pytest.mark.parametrize("mode", MODES)
def test_an_ordinary_tables_view_stays_under_9500_bytes_up_to_game_100(mode):
    evening = Evening(mode=mode, timer={"seconds": 120, "guess_seconds": 60})
    # With the spymasters and the one who guesses for both, a host and six guests.
    for number in range(4):
        evening.join(f"Player {number}", "red" if number % 2 else "blue")
    evening.join("Both", "both")
    for _ in range(100):
        evening.start().clue().guess("assassin").next_game(keep=False)
    evening.start()
    agent = {"classic": None, "coop": "red", "duet": "agent"}[mode]
    # A long game: one agent a turn, and a miss after it while bystanders last.
    while evening.board.phase != "over" and not evening.board.sudden_death:
        evening.clue(1, "qzxqzxqz").guess(agent or evening.game["turn"], by="Both")
        if evening.board.phase == "guess":
            evening.guess("bystander", by="Both") if evening.game["clues_given"] <= 7 else evening.stop()
    if evening.board.phase != "over":
        sides = list(zip(*evening.key.values(), strict=True))
        evening.guess(sides.index(("assassin", "assassin")), by="blue")
    assert len(evening.game["history"]) >= 9
    assert len(evening.do("red", "show_key").sent("red")) < 9500
