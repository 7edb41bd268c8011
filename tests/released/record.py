"""Plays a release into every state that it can store, and writes down what it showed. Run by `freeze`."""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.released import offers
from tests.support.party import PINS, Party, client, other
from tests.support.programs import need
from tests.support.screens import CHROMIUMS, HOST, LAUNCH_FLAGS, PHONE, TV, Screen
from tests.support.servers import ThreadServer
from tests.support.waiting import Clock, until

# In capitals, where I and İ fold differently in Turkish: a stored deck must still know them.
_TURKISH = """
    IŞIK IRMAK KAPI BALIK YILDIZ KADIN ALTIN FIRIN KAŞIK BIÇAK SINIF YILAN KIRMIZI AYAKKABI FINDIK MISIR KIŞ
    SAKIZ HALI ARI İĞNE İNEK İPEK DENİZ KİTAP ŞEHİR ÇİÇEK GEMİ KEDİ ŞİŞE ÇİLEK KİLİT NEHİR PEYNİR ZEYTİN
    DEMİR KİRAZ ÇİFTÇİ GÖZLÜK AĞAÇ KÖPRÜ GÜNEŞ YAĞMUR DAĞ KÖPEK ÇOCUK ÖĞRETMEN UÇAK KUŞ Kâğıt
"""
_JAPANESE = """
    火山 電車 学校 時計 病院 映画 音楽 写真 新聞 野菜 財布 眼鏡 忍者 温泉 花火 さくら うさぎ りんご
    たまご めだか ピアノ カメラ ロボット テレビ コーヒー
"""
TURKISH, JAPANESE = _TURKISH.split(), _JAPANESE.split()
TIMER = {"seconds": 90, "guess_seconds": 40}


class Room(Party):
    """Keeps what no view shows: the words dealt so far, and the table as it was before the last move."""

    def __init__(self, http, code=None, **settings):
        super().__init__(http, code, **settings)
        self.seen, self.before, self.passed = set(), None, False

    def do(self, who, kind, **fields):
        before = self.view()
        after = super().do(who, kind, **fields)
        if after["step"] != before["step"]:
            self.before = {name: before[name] for name in ("phase", "game", "series", "records")}
        self._note_words(after)
        return self

    def fill(self):
        """Ana joins before she sits down. Ben comes straight to his seat, so he has no player token."""
        seats = self.view()["mode"]["seats"]
        self.join("Ana", "red")
        self.sit("red", who="Ana")
        if "blue" in seats:
            self.sit("blue", "Ben")
        for name, team in zip(("Cleo", "Dev"), seats, strict=False):
            self.join(name, team)
        return self

    def deal(self):
        return self.fill().start()

    def clue(self, word=None, number=2, **fields):
        return self.do(self.turn, "clue", word=word, number=number, **fields)

    def guess(self, identity):
        giver = self.turn
        marked = {mark["card"] for mark in self.view()["game"]["marks"] if mark["side"] != giver}
        return self.do("host", "guess", card=min(set(self.cards(identity, giver)) - marked))

    def miss(self):
        return self.clue().guess("bystander")

    def find_all(self, identity=None):
        self.clue(number="unlimited")
        for _ in self.cards(identity or self.turn, self.turn):
            self.guess(identity or self.turn)
        return self

    def challenge(self, ruling):
        return self.do(other(self.turn), "challenge", ruling=ruling)

    def again(self, keep=True):
        return self.do("host", "next_game", keep_spymasters=keep)

    def claim(self, team, **claim):
        response = self.post(None, f"/seats/{team}", {"pin": PINS[team], **claim})
        self.tokens[team] = response.raise_for_status().json()["token"]

    def frozen(self):
        """A token's view is given as the fields in which it differs from the public one."""
        public = self.view()
        self._note_words(public)
        views = {who: self.get(who) for who in self.tokens}
        return {
            "code": self.code,
            "tokens": {who: self.tokens[who] for who in views if views[who].is_success},
            "revoked": [self.tokens[who] for who in views if views[who].is_error],
            "pins": {team: PINS[team] for team, seat in public["seats"].items() if seat["has_pin"]},
            "passed": self.passed,
            "words": self.get("host", "/words").json()["words"],
            "seen": sorted(self.seen),
            "before": self.before if public["undo"] is not None else None,
            "public": public,
            "views": {
                who: {name: value for name, value in view.json().items() if value != public[name]}
                for who, view in views.items()
                if view.is_success
            },
        }

    def _note_words(self, view):
        if view["game"]:
            self.seen |= {card["word"] for card in view["game"]["cards"]}


def clocks(new, clock):
    idle = new("clock idle", timer={"seconds": 5}).deal()
    new("clock advisory and run out", timer={"seconds": 5, "enforced": False}).deal()
    while not (view := idle.view())["clock"]["paused"]:
        clock.advance(5)
        until(lambda: idle.view()["step"] > view["step"])
    idle.before = None
    running, paused = new("clock running", timer=TIMER).deal(), new("clock paused", timer=TIMER).deal()
    clock.advance(12.5)
    running.clue()
    paused.clue()
    clock.advance(7)
    paused.do("host", "pause", paused=True)


def lobbies(new):
    new("lobby fresh")
    new("lobby duet", mode="duet", tokens=11).fill()
    new("lobby after games").deal().find_all().again().start().clue().guess("assassin").again(keep=False)
    new("lobby coop after a game", mode="coop").deal().miss().find_all().again()
    new("lobby with a preset pin").do("host", "set_pin", team="red", pin=PINS["red"])
    rules = {"zero": "one_guess", "must_guess": False, "phrases": True, "note": "Keine Filmtitel"}
    names = {"red": "Füchse", "blue": "Wale"}
    room = new("lobby with house rules", banks=["german", "classic"], team_names=names, **rules)
    room.fill().do("host", "mute", muted=True)


def classic(new):
    new("classic clue").deal()
    room = new("classic guess").deal().miss().clue("qwerty").do("host", "mute", muted=True)
    room.guess(room.turn)
    new("classic penalty").deal().clue().challenge("penalty")
    new("classic over").deal().find_all()
    new("classic over with the key shown").deal().clue().guess("assassin").do("red", "show_key")
    new("conferring").deal().clue("two words", ask=True)
    new("undo half agreed").deal().miss().do("red", "undo")
    room = new("double agent", double_agent=True).deal()
    room.clue(number=0).guess(room.turn)
    room = new("rulings in the history").deal().clue("qwerty")
    room.do(room.turn, "withdraw").clue().challenge("redo").clue("two words", ask=True)
    room.do(other(room.turn), "answer", allow=True).guess("bystander").clue().challenge("penalty")
    room.do(room.turn, "cover", card=room.cards(room.turn)[0])
    room = new("pointing").deal().clue()
    room.join("Eve", "both")
    for name in ("Cleo" if room.turn == "red" else "Dev", "Eve"):
        room.do(name, "point", card=len(name))
    new("turkish list", words=TURKISH).deal().clue()
    new("turkish and japanese list", words=TURKISH + JAPANESE).deal().again().start()


def coop(new):
    new("coop clue", mode="coop").deal().miss()
    new("coop guess", mode="coop").deal().clue().guess("red")
    new("coop over", mode="coop").deal().find_all()
    new("rival penalty", mode="coop", rival=True).deal().miss()
    new("rival over with the key shown", mode="coop", rival=True).deal().find_all().do("red", "show_key")


def duet(new):
    new("duet clue with marks", mode="duet").deal().miss().miss()
    new("duet guess after a lost token", mode="duet").deal().clue().challenge("penalty").guess("agent")
    new("duet with a side finished", mode="duet").deal().find_all("agent")
    room = new("duet sudden death", mode="duet").deal()
    while not room.view()["game"]["sudden_death"]:
        room.miss()
    new("duet over", mode="duet").deal().clue().guess("assassin")
    new("duet over with the key shown", mode="duet").deal().clue().guess("assassin").do("red", "show_key")


def people(new):
    for name, tries in (("seat locked", 5), ("four wrong pins", 4)):
        room = new(name).deal()
        for _ in range(tries):
            room.post(None, "/seats/red", {"pin": "0000"})
    new("seat asked for").deal().do("Dev", "ask_seat", team="blue")
    new("seat emptied in a game").deal().do("host", "empty_seat", team="red")
    new("closed").deal().do("host", "close_room", closed=True)
    room = new("two of one name").deal()
    room.join("Sam", "red")
    room.tokens["first Sam"] = room.tokens["Sam"]
    room.join("Sam", "blue")
    for name in ("passed device with the key open", "passed device with the guessers"):
        room = new(name)
        room.passed = True
        room.claim("red", name="Ana", pass_and_play=True)
        room.claim("blue", name="Ben", pass_and_play=True)
        room.start()
    room.clue()


def browse(new, device):
    """The entries and the address of each device, once it has found its way into a game."""
    tv = device("tv", TV).open()
    tv.press("Start a room")
    tv.wait_for_url("**/board")
    room = new("evening with a tv", tv.code)
    ana = device("spymaster who joined first").sit(room.code, "Ana", "red")
    room.sit("blue", "Ben")
    ben = device("spymaster with only a seat").open(f"/r/{room.code}")
    ben.press("Blue spymaster")
    ben.enter_pin(PINS["blue"])
    ben.button("Start the game").wait_for()
    cleo = device("operative").join(room.code, "Cleo", "Join Red")
    dora = device("german operative").join(room.code, "Dora", "Join Blue")
    dora.press("Menu", "Deutsch")
    watcher = device("muted watcher", TV).open(f"/r/{room.code}")
    watcher.press("Just show the board", "Menu")
    watcher.get_by_role("switch", name="Sound").click()
    ana.press("Start the game")
    expect(tv.cards).to_have_count(25)
    room.tokens = {"host": tv.membership["host"], **ana.membership["seats"], **ben.membership["seats"]}
    for name, phone in {"Ana": ana, "Cleo": cleo, "Dora": dora}.items():
        room.tokens[name] = phone.membership["player"]["token"]

    tv = device("tv that enters guesses", TV).open()
    tv.press("Start a room", "Menu")
    tv.get_by_role("switch", name="Play on this screen").click()
    room = new("evening with a remote", tv.code)
    room.tokens["host"] = tv.membership["host"]
    room.deal().clue()

    tablet = device("one device", TV).open()
    tablet.press("Play on one device")
    for team, name in (("blue", "Ben"), ("red", "Ana")):
        tablet.press("Seat a spymaster")
        tablet.get_by_label("Your name").fill(name)
        tablet.enter_pin(PINS[team], "Take the seat")
        tablet.wait_for_url("**/board")
        tablet.sees(name)
    tablet.press("Start the game")
    expect(tablet.cards).to_have_count(25)
    room = new("evening on one device", tablet.code)
    room.tokens["host"], room.passed = tablet.membership["host"], True


def devices(new, port):
    base, screens = f"http://{HOST}:{port}", {}
    with sync_playwright() as playwright:
        chromium = need(*CHROMIUMS, package="chromium")
        browser = playwright.chromium.launch(executable_path=chromium, args=LAUNCH_FLAGS)

        def device(name, size=PHONE):
            viewport = {"width": size[0], "height": size[1]}
            page = browser.new_page(viewport=viewport, locale="en-GB", reduced_motion="reduce")
            screens[name] = Screen(page, base)
            return screens[name]

        browse(new, device)
        return {
            name: {
                "code": screen.code,
                "address": screen.url.removeprefix(base),
                "size": list(screen.viewport_size.values()),
                "storage": screen.evaluate("({...localStorage})"),
            }
            for name, screen in screens.items()
        }


def write(path, entries):
    """One line for each entry, which keeps the files small and still lets grep find a room."""
    lines = (
        f"{json.dumps(name)}:{json.dumps(value, ensure_ascii=False, separators=(',', ':'))}"
        for name, value in entries.items()
    )
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def record(target, store):
    clock, rooms = Clock(), {}
    with ThreadServer(store, clock=clock, allow_hosts=(HOST,)) as server, client(server.url) as http:

        def new(name, code=None, **settings):
            rooms[name] = Room(http, code, **settings)
            return rooms[name]

        clocks(new, clock)
        for scenes in (lobbies, classic, coop, duet, people):
            scenes(new)
        used = devices(new, server.port)
        offered = {
            "now": clock.now,
            "pages": {path: offers.page(http, path, rooms["classic clue"].code) for path in offers.PAGES},
            "banks": [bank["id"] for bank in http.get("/api/wordbanks").json()],
            "command_line": offers.command_line(),
            "functions": offers.functions(),
        }
        target.mkdir()
        write(target / "release.json", offered)
        write(target / "devices.json", used)
        write(target / "openapi.json", http.get("/openapi.json").json())
        write(target / "rooms.json", {name: room.frozen() for name, room in rooms.items()})
    with closing(sqlite3.connect(store)) as database:
        database.execute("VACUUM INTO ?", (str(target / "rooms.db"),))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        record(Path(sys.argv[1]), Path(folder) / "rooms.sqlite3")
