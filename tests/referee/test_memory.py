"""Dictionaries give way to each other. Here id has 21,000 forms, fa 47,000 and hi 85,000."""

import gc
import threading
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor

import pytest
from simplemma.strategies.dictionaries import StreamDictionaryFactory

from spyroom.referee import Referee, is_loaded, judge, languages, load
from tests.support.party import Party
from tests.support.waiting import until


@pytest.fixture(autouse=True)
def little_memory(monkeypatch):
    monkeypatch.setattr(languages, "_loaded", OrderedDict(en=languages.english()))
    monkeypatch.setattr(languages, "MAX_FORMS", 110_000)


def test_the_language_that_was_used_longest_ago_gives_way_and_is_freed_at_once():
    kind = type(StreamDictionaryFactory(cache_max_size=0).get_dictionary("id"))

    def dictionaries():
        return sum(type(each) is kind for each in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        load(["id", "fa"])
        before = dictionaries()
        judge("kucing", ["RUMAH"], ["id"])
        load(["hi"])
        assert dictionaries() == before >= 2
    finally:
        gc.enable()
    assert [is_loaded([code]) for code in ("en", "id", "fa", "hi")] == [True, True, False, True]
    assert Referee.at_once(["id", "fa"]) is None


def test_one_tables_languages_stay_together_even_past_the_cap():
    load(["fa", "hi"])
    assert is_loaded(["fa", "hi"])


def test_a_referee_keeps_a_language_that_has_given_way():
    referee = Referee(["id"])
    load(["fa", "hi"])
    assert not is_loaded(["id"])
    assert (
        referee.judge("bukunya", {"BUKU": ""}).verdict
        == "illegal"
        != Referee().judge("bukunya", {"BUKU": ""}).verdict
    )


def test_a_room_can_be_joined_while_its_clue_waits_for_a_language(server, http, monkeypatch):
    may_load, waiting, for_room = threading.Event(), [], server.service._referees.for_room
    monkeypatch.setattr(languages, "_inflections", lambda code: may_load.wait(30) and None)
    monkeypatch.setattr(
        server.service._referees, "for_room", lambda room: waiting.append(1) or for_room(room)
    )
    party = Party(http, banks=["german"]).start()
    with ThreadPoolExecutor() as pool:
        clue = pool.submit(party.do, party.turn, "clue", word="qwertz", number=1)
        until(lambda: waiting)
        party.join("Ada", "red")
        assert not clue.done()
        may_load.set()
        assert clue.result()["phase"] == "guess"
