"""Every game and evening is kept, and what is counted is right."""

from collections import Counter
from random import Random

import pytest

from spyroom.games.teams.state import keyed_board
from spyroom.store import snapshots
from tests.support.evening import Evening

HOUR = 3600
FOUR = ["Ann", "Bo", "Cy", "Di"]


def table(names=FOUR, **settings):
    evening = Evening(**settings)
    for name in names:
        evening.join(name, None)
    evening.online = set(names)
    return evening.sit("red", "Ann").sit("blue", "Bo")


def blue_wins(evening):
    return evening.deal().clue().guess("assassin")


def rows(standings):
    return [(each["name"], each["wins"], each["games"]) for each in standings]


def podium(evening):
    return evening.do("host", "end_evening").view()["show"]


def test_whoever_has_gone_home_counts_only_for_the_games_that_they_were_there_for():
    evening = table().deal().clue()
    evening.online.remove("Di")
    blue_wins(evening.wait(5).guess("assassin").next_game().wait(5))
    assert rows(evening.record["standings"]) == [("Bo", 2, 2), ("Di", 1, 1), ("Ann", 0, 2), ("Cy", 0, 2)]
    evening.do("host", "send_home", player=evening.id("Di"))
    assert "Di" not in evening.look("Di").wait(60).look("Di").names
    assert "Di" in evening.do("Di", "be_back").names


def test_results_outlast_a_removal_and_two_hundred_others():
    evening = table().deal().clue(2)
    evening.guess("red", "red", "assassin", by="Cy").next_game().do(
        "host", "remove_player", player=evening.id("Cy")
    )
    for number in range(210):
        evening.join(f"Passer {number}", None).do(f"Passer {number}", "leave")
    shown = podium(evening)
    assert ("Cy", 0, 1) in rows(shown["standings"])
    assert [each["name"] for each in shown["awards"] if each["kind"] == "sharp_eye"] == ["Cy"]
    assert ("Cy", 0, 1) in rows(evening.join("Cy", None).evenings["all_time"])


def test_ties_share_an_award_and_a_podium():
    evening = table(FOUR + [f"Guest {number}" for number in range(24)]).deal().clue(4)
    evening.guess("red", "red", by="Cy").guess("red", "red", by="Guest 0").guess("assassin")
    shown = podium(evening)
    assert [each["wins"] for each in shown["standings"]] == [1] * 14 + [0] * 14
    (award,) = (each for each in shown["awards"] if each["kind"] == "sharp_eye")
    assert [each["name"] for each in award["players"]] == ["Cy", "Guest 0"]
    assert podium(evening) == podium(evening.do("host", "stop_show")) == shown
    assert len(evening.evenings["evenings"]) == 1


@pytest.mark.parametrize("who", ["red", "host", "Teacher"])
def test_a_guess_that_is_entered_is_the_teams_or_whoever_pointed(who):
    evening = table().join("Teacher", "red")
    if who == "Teacher":
        evening.do("host", "configure", settings={"supervised": True}).do(
            "host", "lead", player=evening.id(who)
        )
    evening.deal().clue(3).guess("red", by=who).do("Cy", "point", card=evening.card("red")).guess(
        "red", by=who
    )
    assert [guess["by"] for guess in evening.game["history"][0]["guesses"]] == [None, evening.id("Cy")]
    standings = podium(evening.guess("assassin", by=who))["standings"]
    assert ("Teacher" in [each["name"] for each in standings]) == (who != "Teacher")


def test_a_game_that_is_finished_again_after_a_reset_is_in_the_standings_once():
    evening = blue_wins(table()).do("host", "reset_series").undo().guess("assassin").next_game()
    assert rows(evening.record["standings"])[0] == rows(evening.evenings["all_time"])[0] == ("Bo", 1, 1)
    assert evening.view()["series"] == {"red": 0, "blue": 1}


@pytest.mark.parametrize("tv_stays_on", [False, True])
def test_the_night_ends_an_evening_with_its_series_and_the_next_is_greeted(tv_stays_on):
    evening = table().deal().clue(2, "qzx").guess("red", "red", "assassin")
    played = evening.now
    for _ in range(13):
        evening.wait(HOUR).look(*["host"] * tv_stays_on)
    assert (evening.record["standings"], evening.view("host")["series"]) == ([], {"red": 0, "blue": 0})
    (past,) = evening.evenings["evenings"]
    assert (past["began"], past["ended"], past["series"]["blue"], past["games"]) == (played, played, 1, 1)
    assert [(game["ended"], game["evening"]) for game in evening.record["games"]] == [(played, 1)]
    greeting = evening.next_game().view("host")["evening"]
    assert (greeting["number"], greeting["to_beat"]) == (2, {"word": "qzx", "count": 2})
    assert [each["name"] for each in greeting["crown"]] == ["Bo", "Di"]
    assert [each["name"] for each in greeting["regulars"]] == FOUR


def test_a_room_is_as_large_in_game_200_as_in_game_70():
    evening, sizes = table(), []
    for _ in range(200):
        evening.start().clue(2, "qzx").guess(evening.board.turn, evening.board.turn, "assassin").next_game()
        parts = snapshots.encode(evening.room).parts
        sizes.append(sum(len(body) for name, body in parts.items() if name != "deck"))
    assert sizes[199] < 1.03 * sizes[69]
    assert [game["number"] for game in evening.record["games"]] == list(range(200, 0, -1))


def tied(counts, least):
    most = max(counts.values(), default=0)
    return (most, {who for who, count in counts.items() if count == most}) if most >= least else None


def reckon(games, players):
    """Standings, awards, pairs and clues, from the views of these games and from who was seated."""
    standings, pairs, clues = {}, {}, []
    counts = {kind: Counter() for kind in ("best_clue", "mind_reader", "sharp_eye", "danger_magnet")}
    for game in games:
        for who in players[game["number"]]:
            played, won = standings.get(who, (0, 0))
            standings[who] = (played + 1, won + (who in game["winners"]))
        for line, (giver, turn) in enumerate(zip(game["givers"], game["history"], strict=True)):
            hits = [guess["card"] for guess in turn["guesses"] if guess["identity"] == guess["side"]]
            clues += [(-len(hits), game["number"], line)] * (len(hits) > 1)
            counts["best_clue"][giver] = max(counts["best_clue"][giver], len(hits))
            counts["mind_reader"][giver] += len(turn["meant"] or ()) > 1 and set(turn["meant"]) <= set(hits)
            for guess in (guess for guess in turn["guesses"] if guess["by"]):
                counts["sharp_eye"][guess["by"]] += guess["card"] in hits
                counts["danger_magnet"][guess["by"]] += guess["identity"] == "assassin"
                found, tried = pairs.get((giver, guess["by"]), (0, 0))
                pairs[giver, guess["by"]] = (found + (guess["card"] in hits), tried + 1)
    least = {"best_clue": 2, "mind_reader": 1, "sharp_eye": 2, "danger_magnet": 1}
    awards = {kind: won for kind in counts if (won := tied(counts[kind], least[kind]))}
    return standings, awards, pairs, sorted(clues)


def play(evening, chance):
    evening.do("host", "start", seat_next=True)
    for team, seat in evening.room.public.seats.items():
        if not seat.has_pin:
            evening.sit(team, evening.phones[seat.holder], name=None)
    while evening.board.phase != "over":
        team = evening.board.turn
        meant = keyed_board(evening.room).agents(team)[: chance.randint(1, 3)]
        evening.clue(len(meant), "qzx", meant=meant)
        guessers = [
            evening.phones[each["id"]]
            for each in evening.view("host")["players"]
            if team in each["sides"] and not each["seen_key"]
        ]
        while evening.board.phase == "guess":
            card = chance.choice([team] * 6 + ["assassin", "other"])
            card = chance.choice(evening.board.uncovered) if card == "other" else card
            evening.guess(card, by=chance.choice([*guessers, "host"]))


@pytest.mark.parametrize("seed", range(12))
def test_every_standing_award_and_record_equals_a_plain_reckoning_from_the_stored_games(seed):
    chance, evening, players = Random(seed), Evening(seed), {}
    evening.phones = {}

    def arrive():
        phone = f"Guest {len(evening.phones)}"
        evening.phones[evening.join(phone, None).id(phone)] = phone
        evening.online.add(phone)

    for _ in range(6):
        arrive()
    for number in range(1, 21):
        play(evening, chance)
        players[number] = [each["id"] for each in evening.view("host")["players"]]
        if chance.random() < 0.25:
            evening.do("host", "reset_series")
        if chance.random() < 0.3:
            last = evening.board.history[-1].guesses[-1]
            evening.undo().guess(last.card)
        if chance.random() < 0.15:
            evening.wait(13 * HOUR).look("host", *evening.online)
        evening.next_game(keep=False)
        someone, luck = chance.choice(players[number]), chance.random()
        if luck < 0.2:
            evening.do("host", "remove_player", player=someone).online.remove(evening.phones[someone])
            arrive()
        elif luck < 0.4:
            evening.do("host", "rename", player=someone, name=f"Renamed {number}")
        elif luck < 0.55:
            evening.do("host", "end_evening")
        evening.room = snapshots.decode(snapshots.encode(evening.room))

    def as_reckoned(standings):
        assert all(each["name"] == evening.room.public.people[each["player"]].name for each in standings)
        return {each["player"]: (each["games"], each["wins"]) for each in standings}

    games, record = evening.record["games"], evening.evenings
    assert (len(games), sum(each["games"] for each in record["evenings"])) == (20, 20)
    assert len(record["evenings"]) > 2
    for each in record["evenings"]:
        own = [game for game in games if game["evening"] == each["number"]]
        standings, awards, _, _ = reckon(own, players)
        assert (as_reckoned(each["standings"]), each["first_game"]) == (standings, own[-1]["number"])
        assert {
            one["kind"]: (one["count"], {who["player"] for who in one["players"]}) for one in each["awards"]
        } == awards
        assert each["series"] == {
            team: sum(game["result"]["winner"] == team for game in own) for team in ("red", "blue")
        }
    standings, _, pairs, clues = reckon(games, players)
    assert as_reckoned(record["all_time"]) == standings
    assert [(-clue["count"], clue["game"], clue["line"]) for clue in record["best_clues"]] == clues[:10]
    assert record["pairs"]
    for pair in record["pairs"]:
        assert pairs[pair["giver"]["player"], pair["finder"]["player"]] == (pair["found"], pair["tried"])


@pytest.mark.parametrize(("online", "next_giver"), [(True, "Di"), (False, "Bo")])
def test_a_phone_that_missed_the_last_game_is_not_next_to_give_clues(online, next_giver):
    evening = table().deal().clue()
    if not online:
        evening.online.remove("Di")
    evening.wait(5).guess("assassin").next_game().wait(5).deal().clue().guess("assassin")
    assert evening.view()["next_spymasters"]["blue"] == evening.id(next_giver)
