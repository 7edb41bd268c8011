"""Run by `scripts/test-newest-python`, which names the interpreter."""

import os
import subprocess

from tests.support.party import Party, client, receive, refusal
from tests.support.photos import add_photo
from tests.support.servers import ProcessServer
from tests.words.reader.samples import SINGLE, workbook

PYTHON = os.environ["NEWEST_PYTHON"]


def test_it_reads_a_list_takes_a_photo_referees_a_game_and_backs_it_up(tmp_path):
    store, copy = tmp_path / "rooms.sqlite3", tmp_path / "copy.sqlite3"
    with ProcessServer(store, log=tmp_path / "log", python=PYTHON) as server, client(server.url) as http:
        sheet = workbook(Ours=[[word] for word in SINGLE])
        words = http.post("/api/wordlists/preview", content=sheet).json()["words"]
        assert words == list(SINGLE)
        party = Party(http, words=words)
        assert add_photo(party, "host").status_code == 201
        dealt = (card["word"] for card in party.start().view()["game"]["cards"] if not card["picture"])
        word = next(each for each in dealt if not each.endswith("s"))
        assert refusal(party.send(party.turn, "clue", word=f"{word}s", number=1))[0] == 422
        party.lose()
        with party.socket("host") as socket:
            assert receive(socket)["view"]["phase"] == "over"
        subprocess.run([PYTHON, "-m", "spyroom", "backup", copy, "--store", store], check=True)
    assert "Traceback" not in server.log.read_text()

    with ProcessServer(copy, log=tmp_path / "log", python=PYTHON) as server, client(server.url) as http:
        assert party.through(http).view("host")["photos"] == 1
