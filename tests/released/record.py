"""Plays a release into every state that it can store, and writes down what it showed. Run by `freeze`."""

import gzip
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright
from redis import Redis

from spyroom.store import open_store
from tests.released import offers
from tests.support import servers
from tests.support.party import PINS, Party, client, other
from tests.support.photos import add_photo, photo
from tests.support.programs import need
from tests.support.redis import RedisServer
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
NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gil", "Hal", "Ida", "Jo"]
DAY = 24 * 60 * 60


class BothStores:
    """Gives every order to Redis too, so that it holds the same rooms under the release's own keys."""

    def __init__(self, sqlite, redis):
        self.sqlite, self.redis, self.run = sqlite, redis, sqlite.run

    def __getattr__(self, order):
        async def obey(*arguments, **options):
            await getattr(self.redis, order)(*arguments, **options)
            return await getattr(self.sqlite, order)(*arguments, **options)

        return obey


class Room(Party):
    """Keeps what no view shows: the words dealt so far, and the table as it was before the last move."""

    def __init__(self, http, code=None, **settings):
        super().__init__(http, code, **settings)
        self.seen, self.before, self.passed = set(), None, False
        self.asleep, self.asking = {}, {}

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

    def win(self):
        while self.view()["phase"] != "over":
            self.find_all("agent")
            if self.view()["phase"] == "guess":
                self.do("host", "end_turn")
        return self

    def id(self, name):
        return next(player["id"] for player in self.view()["players"] if player["name"] == name)

    def add_photos(self, who, *captions):
        for caption in captions:
            add_photo(self, who, photo(len(caption), (64, 48)), caption=caption).raise_for_status()
        return self

    def claim(self, team, who=None, **claim):
        response = self.post(who, f"/seats/{team}", {"pin": PINS[team], **claim})
        self.tokens[team] = response.raise_for_status().json()["token"]

    def crowd(self, size, team=None):
        self.names = {self.join(name, team)["id"]: name for name in NAMES[:size]}
        return self

    def guests(self):
        self.passed = True
        for name in NAMES[:4]:
            self.do("host", "add_guest", name=name)
        return self

    def ask(self, who, path, **body):
        self.asking[who] = self.post(None, path, body).raise_for_status().json()["token"]
        return self

    def sleep(self, *those):
        """Reading the room with their tokens would bring them back. Without names, everybody but the host."""
        for who in those or self.tokens.keys() - {"host"}:
            self.asleep[who] = self.tokens.pop(who)
        return self

    def round(self):
        self.through(self.http).play_round(self.names, Random(1))
        return self

    def frozen(self):
        """A token's view is given as the fields in which it differs from the public one."""
        public = self.view()
        self._note_words(public)
        views = {who: self.get(who) for who in self.tokens}
        photos = self.get("host", "/photos").json()["photos"]
        return {
            "code": self.code,
            "tokens": {who: self.tokens[who] for who in views if views[who].is_success},
            "revoked": [self.tokens[who] for who in views if views[who].is_error],
            "pins": {team: PINS[team] for team, seat in public["seats"].items() if seat["has_pin"]},
            "passed": self.passed,
            "asleep": self.asleep,
            "asking": self.asking,
            "pages": {
                path: self.get("host", path.partition("?")[0], **query).json()
                for path, query in self._pages().items()
            },
            "words": self.get("host", "/words").json()["words"],
            "games": self.get("host", "/games").json(),
            "photos": photos,
            "jpegs": {each["picture"]: self.http.get(each["picture"]).content.hex() for each in photos},
            "seen": sorted(self.seen),
            "before": self.before if public["undo"] is not None else None,
            "public": public,
            "views": {
                who: {name: value for name, value in view.json().items() if value != public.get(name)}
                for who, view in views.items()
                if view.is_success
            },
        }

    def _pages(self):
        evenings = self.get("host", "/evenings").json()["evenings"]
        reports = {f"/report?evening={each['number']}": {"evening": each["number"]} for each in evenings}
        return {"/evenings": {}, "/lists": {}, "/screens": {}} | reports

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


def table(new):
    room = new("three players")
    room.join("Cleo", "red")
    room.sit("red", "Ana")
    room.sit("blue", "Ben")
    room.do("host", "start").clue()
    room = new("guest and lead").fill().do("host", "add_guest", name="Gran", team="blue")
    room.do("host", "lead", player=room.id("Cleo")).do("Dev", "ask_lead").do("Dev", "set_face", face=7)
    room.do("host", "offer_seat", team="blue", player=room.id("Gran"))
    room = new("people who have gone").deal().clue()
    room.do("Cleo" if room.turn == "red" else "Dev", "guess", card=room.cards(room.turn)[0])
    room.do("Cleo", "leave").do("host", "remove_player", player=room.id("Dev"))
    room = new("supervised").fill().do("host", "configure", settings={"supervised": True}).start().clue()
    room.do("host", "lead", player=room.id("Cleo")).do("host", "admit", player=room.id("Dev"))
    new("lesson").fill().do("Cleo", "lesson")
    room = new("sent home").fill()
    room.do("host", "send_home", player=room.id("Dev")).sleep("Dev")
    new("seat lost to another mode").fill().do("host", "configure", settings={"mode": "coop"})


def seated_by_start(new):
    new("phones without a pin").crowd(4).do("host", "start", seat_next=True)
    new("guests without a pin").guests().do("host", "start", seat_next=True)
    new("lobby with guests without a pin").guests().do("host", "start", seat_next=True).again()
    room = new("guests with their pins").guests().do("host", "start", seat_next=True)
    for team in PINS:
        room.claim(team, "host", pass_and_play=True)
    room.clue()
    room = new("guest on a borrowed phone", mode="coop").crowd(2).do("host", "add_guest", name="Gran")
    room.claim("red", "Ana", pass_and_play=True, **{"as": room.id("Gran")})
    room.start()


def turns(new):
    for name, cards in (("none", ()), ("one", (0,)), ("half", (0, 0, 1)), ("split", (0, 0, 0, 1, 1, 1))):
        room = new(f"votes {name}", mode="coop", vote=True).crowd(6, "red").start().clue()
        for voter, card in zip(NAMES, cards, strict=False):
            room.do(voter, "guess", card=card)
    room = new("hunches and bets").deal().clue()
    room.do("Cleo", "hunch", cards=[1, 2]).do("Dev", "hunch", cards=[3, 4]).do("Dev", "hourglass")


def doors(new):
    room = new("knocks").add_photos("host", "Rex").fill()
    room.let_watch()
    room.ask("second host", "/knocks", name="Laptop")
    room.do("host", "answer_knock", knock=room.view()["knocks"][0]["id"], admit=True, host=True)
    room.tokens["second host"] = room.asking.pop("second host")
    room.ask("Zoe", "/knocks", name="Zoe").ask("Yan", "/knocks", name="Yan")
    new("comeback").deal().ask("Ana", "/comebacks", **{"as": "Ana"})
    room = new("saved lists", words=TURKISH).fill().do("host", "save_list", name="Türkçe", words=TURKISH)
    room.do("red", "save_list", name="日本語", words=JAPANESE).do("red", "delete_list", name="Türkçe")
    room.do("red", "configure", settings={"words": JAPANESE})


def parties(new):
    def dealt(name, size=4, **settings):
        return new(f"party {name}", mode="party", **settings).crowd(size).do("host", "start")

    def written(name):
        room = dealt(name)
        for who in NAMES[:4]:
            room.write(who)
        return room

    new("party lobby", mode="party", rounds=3).crowd(3)
    dealt("writing").write("Ana")
    room = dealt("counting down", minutes=20)
    for who in NAMES[:3]:
        room.write(who)
    room = written("picking")
    giver = room.view()["party"]["circles"][0]["giver"]
    room.do(next(name for who, name in room.names.items() if who != giver), "pick", cards=[0, 1])
    written("paused").do("host", "pause", paused=True)
    dealt("reveal").round()
    dealt("in two circles", 10).round()
    dealt("in round two").round().do("host", "move_on").write("Ben")
    dealt("ended in round two").round().do("host", "move_on").do("host", "finish")
    room = dealt("over with a struck clue", rounds=1).round().do("host", "move_on")
    room.do("host", "strike", player=room.id("Ben"), round=1)
    dealt("replay", rounds=1).round().do("host", "move_on").do("host", "replay", line=1)


def classes(new):
    def lesson(room, size):
        return room.crowd(size).do("host", "start").round().do("host", "finish")

    room = new("class writing", preset="class", words=TURKISH)
    teacher = room.join("Teacher", None)["id"]
    room.do("host", "lead", player=teacher).crowd(4).do("host", "start").write("Ana")
    room = lesson(new("class with its report", preset="class", words=TURKISH), 6)
    room.do("host", "remove_player", player=next(iter(room.names)))
    lesson(lesson(new("second class", preset="class"), 4).do("host", "next_class"), 5)


def nights(new, clock):
    """Before all the others, since they share the clock."""
    weekly = new("three evenings").deal().find_all().do("host", "end_evening").start().find_all()
    left = [
        new("result left overnight").deal().find_all(),
        new("lobby left overnight").deal().find_all().again(),
        new("game left overnight").deal().miss(),
        new("guests left overnight").guests().do("host", "start", seat_next=True),
    ]
    for team in PINS:
        left[-1].claim(team, "host", pass_and_play=True)
    left[-1].clue()
    clock.advance(7 * DAY)
    for room in left:
        room.sleep().before = None
    for who in weekly.tokens:
        weekly.view(who)
    weekly.again().start().find_all()


def pictures(new):
    new("lobby with photos and a list", words=JAPANESE[:9], banks=["classic"]).add_photos("host", "Rex", "")
    room = new("photos on the board").fill().add_photos("Cleo", "Gran", "Our house", "").start().clue()
    gone = room.get("host", "/photos").json()["photos"][0]["id"]
    room.http.delete(f"{room.path}/photos/{gone}", headers=room.headers("host")).raise_for_status()
    new("photos in a past game").add_photos("host", "Holiday").deal().find_all().again()
    new("family", preset="family", words=TURKISH, use_words=False).deal().miss()
    new("riddles", preset="pictures").deal().clue()


def evenings(new):
    def game(room):
        agents = room.start().cards(room.turn)[:2]
        guesser = "Cleo" if room.clue("qwerty", meant=agents).turn == "red" else "Dev"
        for card in (*agents, *room.cards("assassin")):
            room.do(guesser, "guess", card=card)
        return room

    game(game(new("replay").fill()).again()).do("host", "replay", line=0)
    game(game(new("podium").fill()).again()).again().do("host", "end_evening")
    room = new("meant cards").deal()
    room.clue("qwerty", meant=room.cards(room.turn)[:2])
    game(new("kept").fill()).again().do("host", "keep_room", name="Füchse & Wale")
    room = new("more games than are kept", board="5x4").fill()
    for _ in range(52):
        room.start().clue().guess("assassin").again()
    room.seen.clear()
    room = new("campaign", mode="duet", mission="station").deal().win().again()
    room.do("host", "keep_room", name="Sundays").do("host", "configure", settings={"mission": "cafe"})
    room.start().clue().guess("assassin").again().start().miss()
    new("campaign that nobody kept", mode="duet", mission="station").deal().win()


def browse(new, device, owners_ticket):
    """The entries and the address of each device, once it has found its way into a game."""
    tv = device("tv", TV).open()
    tv.press("Start a room")
    tv.wait_for_url("**/board")
    room = new("evening with a tv", tv.code)
    ana = device("spymaster who joined first").sit(room.code, "Ana", "red")
    room.sit("blue", "Ben")
    ben = device("spymaster with only a seat").open(f"/r/{room.code}/spymaster?seat=blue")
    ben.enter_pin(PINS["blue"])
    ben.button("Start the game").wait_for()
    cleo = device("operative").join(room.code, "Cleo", "red")
    dora = device("german operative").join(room.code, "Dora", "blue")
    dora.press("Menu", "This device", "Deutsch")
    watcher = device("muted watcher", TV).open(f"/r/{room.code}")
    watcher.press("Just show the board", "Menu", "This device")
    watcher.get_by_role("switch", name="Sound").click()
    ana.press("Menu", "This device", "Move to another phone")
    ana.enter_pin(PINS["red"], "Save")
    until(lambda: ana.membership["pin"] == PINS["red"])
    ana.reload()
    ana.press("Start the game")
    expect(tv.cards).to_have_count(25)
    room.tokens = {"host": tv.membership["host"], **ana.membership["seats"], **ben.membership["seats"]}
    for name, phone in {"Ana": ana, "Cleo": cleo, "Dora": dora}.items():
        room.tokens[name] = phone.membership["player"]["token"]

    phone = device("phone with lists").open()
    phone.press("Start a room", "Settings", "Cards", "Your own words")
    phone.get_by_label("Type or paste a list").fill("\n".join(JAPANESE))
    phone.press("Save or download")
    phone.get_by_label("Name of the list").fill("Japanese")
    phone.keyboard.press("Enter")
    phone.sees("is in your saved lists")
    new("lobby of a phone with lists", phone.code).tokens["host"] = phone.membership["host"]

    tv = device("tv that enters guesses", TV).open(f"/#owner={owners_ticket}")
    tv.button("All rooms").wait_for()
    tv.press("Start a room")
    tv.wait_for_url("**/board")
    tv.press("Menu", "This device")
    tv.get_by_role("switch", name="Play on this screen").click()
    room = new("evening with a remote", tv.code)
    room.tokens["host"] = tv.membership["host"]
    room.deal().clue()

    for name, pins in (("one device", PINS), ("one device without pins yet", {})):
        tablet = device(name, TV).open()
        tablet.press("Play on one device")
        tablet.get_by_label("Who is playing?").fill(", ".join(NAMES[:4]))
        tablet.press("That’s us", "Start the game Ana and Ben")
        expect(tablet.cards).to_have_count(25)
        room = new(f"evening on {name}", tablet.code)
        room.tokens["host"], room.passed = tablet.membership["host"], True
        for team in pins:
            room.claim(team, "host", pass_and_play=True)
            room.do(team, "hand_back")

    room = new("party with a draft", mode="party")
    phone = device("phone with a party draft").join(room.code, "Zoe")
    room.tokens["Zoe"] = phone.membership["player"]["token"]
    room.crowd(2).do("host", "start")
    phone.get_by_label("Your clue").fill("qwertz")
    until(lambda: phone.membership.get("answer", {}).get("word") == "qwertz")

    room = new("knock of a phone").add_photos("host", "Rex")
    phone = device("knocking phone").open(f"/r/{room.code}")
    phone.get_by_label("Your name").fill("Zoe")
    phone.press("Knock")
    phone.sees("Knock, knock!")


def devices(new, server):
    base, screens = f"http://{HOST}:{server.port}", {}
    with sync_playwright() as playwright:
        chromium = need(*CHROMIUMS, package="chromium")
        browser = playwright.chromium.launch(executable_path=chromium, args=LAUNCH_FLAGS)

        def device(name, size=PHONE):
            viewport = {"width": size[0], "height": size[1]}
            page = browser.new_page(viewport=viewport, locale="en-GB", reduced_motion="reduce")
            screens[name] = Screen(page, base)
            return screens[name]

        browse(new, device, server.owners_ticket())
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


def redis_keys(url):
    """Bytes are given as Latin-1."""
    with Redis.from_url(url, encoding="latin-1", decode_responses=True) as redis:
        read = {
            "string": redis.get,
            "hash": redis.hgetall,
            "set": lambda key: sorted(redis.smembers(key)),
            "zset": lambda key: dict(redis.zrange(key, 0, -1, withscores=True)),
        }
        return {key: [kind := redis.type(key), read[kind](key)] for key in sorted(redis.keys())}


def record(target, store, redis):
    async def open_both(location):
        return BothStores(await open_store(location), await open_store(redis.url))

    clock, rooms, servers.open_store = Clock(), {}, open_both
    server = ThreadServer(store, clock=clock, allow_hosts=(HOST,), rate_limits=False)
    with server, client(server.url) as http:

        def new(name, code=None, **settings):
            rooms[name] = Room(http, code, **settings)
            return rooms[name]

        nights(new, clock)
        clocks(new, clock)
        for scenes in (lobbies, classic, coop, duet, people, table, pictures, evenings):
            scenes(new)
        for scenes in (seated_by_start, turns, doors, parties, classes):
            scenes(new)
        used = devices(new, server)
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
    (target / "redis.json.gz").write_bytes(gzip.compress(json.dumps(redis_keys(redis.url)).encode()))


if __name__ == "__main__":
    with TemporaryDirectory() as folder, RedisServer(folder) as redis:
        record(Path(sys.argv[1]), Path(folder) / "rooms.sqlite3", redis)
