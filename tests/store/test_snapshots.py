"""The files in frozen/ are rooms as a released format stored them. Add to them, and never rewrite one."""

import asyncio
import json
from pathlib import Path

import msgspec
import pytest

from spyroom.room.record.awards import awards
from spyroom.room.record.state import Evening as PastEvening
from spyroom.room.record.state import PastGame
from spyroom.room.state.archive import Archive
from spyroom.room.state.room import Room
from spyroom.store import Saved, snapshots
from spyroom.store.catching_up import caught_up
from spyroom.store.migrations import RECORD_MIGRATIONS
from tests.support.evening import PINS, WORDS, Evening, refusal

FROZEN = Path(__file__).with_name("frozen")
NAMES = sorted(path.stem for path in FROZEN.glob("*.json"))


def parts_of(name):
    parts = json.loads((FROZEN / f"{name}.json").read_bytes())
    return {part: json.dumps(body).encode() for part, body in parts.items()}


async def no_records(room):
    return Archive()


def opened(name):
    evening = Evening()
    saved = Saved(17, parts_of(name))
    evening.room = asyncio.run(caught_up(snapshots.decode(saved), saved, evening.now, no_records))
    evening.tokens |= {who: f"token of {who}" for who in ("red", "blue", "Ann", "Bo")}
    return evening


def stored_fields(shape, shapes, path=""):
    """The path of every field in a JSON schema."""
    if "$ref" in shape:
        name = shape["$ref"].rpartition("/")[2]
        # A type that holds itself is listed once.
        shape, shapes = shapes[name], shapes | {name: {}}
    for name, field in shape.get("properties", {}).items():
        yield f"{path}{name}"
        yield from stored_fields(field, shapes, f"{path}{name}.")
    inner = [
        *shape.get("anyOf", []),
        *shape.get("oneOf", []),
        shape.get("items"),
        shape.get("additionalProperties"),
    ]
    for each in inner:
        yield from stored_fields(each, shapes, path) if isinstance(each, dict) else ()


def all_stored_fields():
    """Each game's are listed once, under the name of what it gives the room."""
    found = set()
    for name, shape in {
        "": Room,
        **{f"{kind.__name__}:": each for kind, each in snapshots.OF_EACH_GAME.items()},
    }.items():
        schema = msgspec.json.schema(shape, schema_hook=lambda kind: {"description": str(kind)})
        found.update(stored_fields(schema, schema["$defs"], name))
    return sorted(found)


def test_the_stored_shape_does_not_change_unnoticed():
    """Once this format is released, a change needs a new one and a migration. Until then, edit the file."""
    listed = (FROZEN / f"{snapshots.FORMAT}-fields.txt").read_text().split()
    assert all_stored_fields() == listed


@pytest.mark.parametrize("name", NAMES)
def test_a_migrated_room_reads_back_the_same(name):
    evening = opened(name)
    assert evening.room.unstored
    changed = evening.do("host", "mute", muted=True).room
    assert snapshots.decode(snapshots.encode(changed)) == changed
    assert list(snapshots.encode(evening.do("host", "mute", muted=False).room, changed).parts) == ["room"]


def test_a_classic_game_plays_on():
    evening = opened("1-classic")
    assert (evening.moment, evening.game["guesses_left"]) == (("guess", "blue"), 3)
    assert (evening.player("Bo")["pointing"], evening.view()["series"]) == (10, {"red": 0, "blue": 1})
    assert evening.do("blue", "undo").game["remaining"] == {"red": 8, "blue": 8}
    evening.guess(9, 10, 11, 12, by="Bo").clue(8).guess(*range(1, 9), by="Ann")
    assert evening.view()["series"] == {"red": 1, "blue": 1}
    seen = evening.room.secret.deck.seen
    assert evening.next_game().start().game["turn"] == "blue"
    assert seen
    assert not set(seen) & {card["word"].lower() for card in evening.game["cards"]}


def test_a_game_against_the_rival_plays_on():
    evening = opened("1-coop")
    assert (evening.moment, evening.view()["records"]["best_score"]) == (("penalty", "red"), 8)
    evening.do("red", "cover", card=9).clue(7).guess(*range(2, 9), by="Ann")
    assert evening.game["result"] == {"winner": "all", "reason": "agents", "score": 7}


def test_a_duet_plays_on():
    evening = opened("1-duet")
    assert (evening.game["tokens_left"], [mark["card"] for mark in evening.game["marks"]]) == (8, [10])
    assert (evening.view("red")["key"][3], evening.view("blue")["key"][3]) == ("agent", "assassin")
    evening.guess(1, 2, 4, *range(10, 15), by="Ann").stop().clue().guess(3, *range(5, 10), by="Bo")
    assert evening.game["result"]["winner"] == "all"


def test_an_ask_a_clock_a_lock_a_request_and_an_own_list_carry_on():
    evening = opened("1-asking").wait(39)
    assert evening.view("blue")["asked"] == {"word": "broken", "number": 2}
    assert (evening.view()["clock"]["left"], evening.view()["settings"]["team_names"]["red"]) == (
        80,
        "Füchse",
    )
    assert evening.room.secret.own_list.words == (*WORDS, "Crème brûlée", "寿司")
    assert refusal(evening.sit, "blue").code == "pin_locked"
    assert evening.do("blue", "answer", allow=True).view()["clock"]["deadline"] == evening.now + 30
    assert evening.wait(1).role("red") is None
    assert evening.sit("blue").wait(29).moment == ("clue", "blue")


def test_a_room_with_everything_in_it_reads_back_the_same():
    evening = Evening(mode="duet", timer={"seconds": 60}).join("Ann", "red").join("Bo", "blue").deal()
    evening.do("host", "add_guest", name="Gran", team="red").do("host", "lead", player=evening.id("Ann"))
    evening.clue().guess("bystander", by="Bo").do("Bo", "ask_lead").become("Bo").do("red", "undo")
    assert snapshots.decode(snapshots.encode(evening.room)) == evening.room


def test_a_newer_format_is_refused_whatever_its_shape():
    newer = json.dumps({"format": snapshots.FORMAT + 1, "something": "else"}).encode()
    with pytest.raises(snapshots.TooNew):
        snapshots.decode(Saved(1, {"room": newer}))


def stored_evening(stored_as):
    return json.dumps({"format": stored_as, "record": {"kind": "evening", "games": 2}}).encode()


def test_a_record_goes_through_every_migration_since_its_own_format(monkeypatch):
    assert RECORD_MIGRATIONS.keys() == set(range(snapshots.FIRST_WITH_RECORDS, snapshots.FORMAT))
    monkeypatch.setitem(RECORD_MIGRATIONS, 3, lambda record: record | {"games": 7})
    opened = [snapshots.decode_record(stored_evening(stored_as), PastEvening) for stored_as in (3, 4)]
    assert [evening.games for evening in opened] == [7, 2]


def test_a_game_from_format_2_loses_only_the_guesser_who_was_its_clues_own_giver():
    evening = Evening().join("Ann", "red").deal().clue(2).guess("red", "assassin", by="Ann").next_game()
    record = json.loads(evening.records["game 1"])["record"]
    record |= record.pop("story")
    del record["game"]
    [turn] = record["board"]["history"]
    turn["guesses"][1]["by"] = turn["giver"]
    game = snapshots.decode_record(json.dumps({"format": 3, "record": record}).encode(), PastGame)
    assert [guess.by for guess in game.story.board.history[0].guesses] == [evening.id("Ann"), None]


def test_an_evening_of_format_3_keeps_its_awards():
    counts = {
        "mind_reader": {"a": 1},
        "sharp_eye": {"b": 2},
        "interceptor": {"c": 3},
        "danger_magnet": {"d": 4},
    }
    stored = json.dumps({"format": 3, "record": {"kind": "evening", "counts": counts}}).encode()
    won = awards(snapshots.decode_record(stored, PastEvening))
    assert {award.kind: dict.fromkeys(award.players, award.count) for award in won} == counts


@pytest.mark.parametrize("stored_as", [snapshots.FORMAT + 1, 2, "3", None])
def test_a_record_in_no_format_that_is_known_is_refused(stored_as):
    with pytest.raises(snapshots.TooNew if stored_as == snapshots.FORMAT + 1 else snapshots.Damaged):
        snapshots.decode_record(stored_evening(stored_as), PastEvening)


@pytest.mark.parametrize(
    ("part", "sound", "garbled"),
    [
        ("room", b"}}", b""),
        ("room", b"{", b"\xff"),
        ("room", b'"format": 1', b'"format": "1"'),
        ("room", b'"format": 1', b'"format": 0'),
        ("room", b'"series"', b'"serie_"'),
        ("room", b'"wrong_pins"', b'"wrong_pin_"'),
        ("room", b'"assassin"', b'"assassi_"'),
        ("room", b', "assassin"]', b"]"),
        ("room", b'"horse", ', b""),
        ("words", b'"words"', b'"word_"'),
        ("deck", b"[", b""),
    ],
)
def test_a_damaged_snapshot_is_refused_without_quoting_it(part, sound, garbled):
    parts = parts_of("1-asking")
    assert sound in parts[part]
    with pytest.raises(snapshots.Damaged) as caught:
        snapshots.decode(Saved(17, parts | {part: parts[part].replace(sound, garbled)}))
    assert "bystander" not in str(caught.value)
    assert caught.value.__suppress_context__


@pytest.mark.parametrize("lost", ["room", "words", "deck"])
def test_a_snapshot_that_lacks_a_part_is_damaged(lost):
    with pytest.raises(snapshots.Damaged):
        snapshots.decode(Saved(17, {part: body for part, body in parts_of("1-coop").items() if part != lost}))


def test_pins_and_tokens_are_stored_only_as_hashes():
    evening = Evening().join("Ann", "red").sit("red").sit("blue", pin=PINS["red"]).start()
    stored = b"".join(snapshots.encode(evening.room).parts.values()).decode()
    secrets = [PINS["red"], *(evening.tokens[who] for who in ("host", "Ann", "red", "blue"))]
    assert [secret for secret in secrets if secret in stored] == []
    assert evening.room.access.pins["red"].hash != evening.room.access.pins["blue"].hash


def test_a_move_rewrites_neither_the_list_nor_the_deck():
    evening = Evening(words=[f"own{number}" for number in range(10_000)])
    lobby, dealt = evening.room, evening.start().room
    assert snapshots.encode(dealt).parts.keys() - snapshots.encode(dealt, lobby).parts.keys() >= {"own_list"}
    moved = evening.clue().guess("bystander").room
    saved = snapshots.encode(moved, dealt)
    assert list(saved.parts) == ["room"]
    assert len(saved.parts["room"]) < 6000
    assert snapshots.decode(saved, dealt) == moved
