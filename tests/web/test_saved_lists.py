from spyroom.room.cards import shelf
from tests.support.party import refusal

ANIMALS = ["otter", "<b>vole</b>", "寿司"]


def lists(party, who="host"):
    return {each["name"]: each["words"] for each in party.get(who, "/lists").json()["lists"]}


def test_a_saved_list_is_the_tables_and_outlasts_a_restart(server, party):
    party.join("Ada", "red"), party.sit("red")
    party.do("red", "save_list", name=" Animals ", words=[*ANIMALS, " OTTER "])
    assert "otter" not in party.get("host").text
    for who, status in ((None, 401), ("Ada", 403)):
        assert party.get(who, "/lists").status_code == status
        assert party.send(who, "save_list", name="Mine", words=["x"]).status_code == status
        assert party.send(who, "delete_list", name="Animals").status_code == status
    server.stop()
    server.start()
    assert lists(party) == {"Animals": ANIMALS}
    party.do("host", "delete_list", name="animals")
    assert lists(party) == {}


def test_a_list_replaces_its_namesake_only_when_asked(party):
    for words in (ANIMALS, ["yak"], ["yak"], ANIMALS):
        party.do("host", "save_list", name="Animals", words=words)
    assert lists(party) == {"Animals": ANIMALS, "Animals 2": ["yak"]}
    party.do("host", "save_list", name="ANIMALS", words=["emu"], replace=True)
    assert lists(party) == {"Animals 2": ["yak"], "ANIMALS": ["emu"]}


def test_a_list_that_cannot_be_saved_loses_none(party, monkeypatch):
    monkeypatch.setattr(shelf, "MAX_LISTS", 2)
    monkeypatch.setattr(shelf, "MAX_WORDS", 5)
    party.do("host", "save_list", name="A", words=ANIMALS)
    party.do("host", "save_list", name="B", words=["yak"])
    for name, words, expected in [
        ("A", [" "], (422, "invalid")),
        ("A", ["x" * 41], (422, "invalid")),
        ("B", ["a", "b", "c"], (409, "room_full")),
        ("C", ["emu"], (409, "room_full")),
    ]:
        assert refusal(party.send("host", "save_list", name=name, words=words, replace=True)) == expected
    assert lists(party) == {"A": ANIMALS, "B": ["yak"]}
