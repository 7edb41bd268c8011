"""A room as an outside program sees it, over HTTP and the socket."""

import json
from contextlib import contextmanager
from types import SimpleNamespace

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PINS = {"red": "1357", "blue": "2468"}


def client(url, **options):
    return httpx.Client(base_url=url, trust_env=False, verify=False, timeout=40, **options)


def other(team):
    return "blue" if team == "red" else "red"


def receive(socket, kind="view"):
    """The socket's next message of this type."""
    while (message := json.loads(socket.recv(30)))["type"] != kind:
        pass
    return message


def ask(socket, command):
    """The socket's answer to a command. Views that come first are skipped."""
    socket.send(json.dumps({"id": 1, "command": command}))
    while (message := json.loads(socket.recv(30)))["type"] not in ("done", "refused"):
        pass
    return message


def until_closed(socket):
    """The views that still come, and the close code."""
    views = []
    try:
        while True:
            views.append(receive(socket)["view"])
    except ConnectionClosed as closed:
        return views, closed.rcvd and closed.rcvd.code


def refusal(response):
    """The status and the code of a refusal, which must come with a sentence."""
    assert response.is_error, response.text
    error = response.json()["error"]
    assert error["message"]
    return response.status_code, error["code"]


class Party:
    """People are named: "host", "red" and "blue" for the seats, and operatives by their own names."""

    def __init__(self, http, code=None, **settings):
        self.http, self.code, self.tokens = http, code, {}
        if code is None:
            created = http.post("/api/rooms", json={"settings": settings}).raise_for_status().json()
            self.code, self.tokens["host"] = created["code"], created["token"]
        self.path = f"/api/rooms/{self.code}"

    def headers(self, who):
        return {"authorization": f"Bearer {self.tokens[who]}"} if who else {}

    def get(self, who=None, path="", **params):
        return self.http.get(self.path + path, params=params, headers=self.headers(who))

    def post(self, who, path, body):
        return self.http.post(self.path + path, json=body, headers=self.headers(who))

    def view(self, who=None):
        """Without `who` it is the public view, which in a private room the host reads."""
        answer = self.get(who)
        if who is None and answer.status_code == 403:
            answer = self.get("host")
        return answer.raise_for_status().json()

    @property
    def invite(self):
        return self.get("host", "/invitation").json()["invite"]

    def arrive(self, path, body, who=None):
        """As somebody who has scanned the TV."""
        answer = self.post(who, path, body)
        if answer.status_code == 403 and refusal(answer)[1] == "private":
            return self.post(who, path, body | {"invite": self.invite})
        return answer

    def let_watch(self, who="watcher"):
        self.tokens[who] = self.post(None, "/screens", {"invite": self.invite}).json()["token"]
        return who

    def join(self, name, team):
        answer = self.arrive("/players", {"name": name, "team": team}).raise_for_status().json()
        self.tokens[name] = answer["token"]
        return answer["player"]

    def sit(self, team, name=None, who=None):
        body = {"name": name or who or f"{team} spymaster", "pin": PINS[team]}
        self.tokens[team] = self.arrive(f"/seats/{team}", body, who).raise_for_status().json()["token"]

    def send(self, who, kind, **fields):
        """The response to a command made at the current step."""
        step = fields.pop("step") if "step" in fields else self.view()["step"]
        return self.post(who, "/commands", {"type": kind, "step": step, **fields})

    def do(self, who, kind, **fields):
        response = self.send(who, kind, **fields)
        assert response.status_code == 200, response.text
        return response.json()

    def start(self):
        """Fills the empty seats and deals."""
        view = self.view()
        for team in view["mode"]["seats"]:
            if view["seats"][team]["player"] is None:
                self.sit(team, f"{team} spymaster", "host" if view["settings"]["supervised"] else None)
        self.do("host" if "host" in self.tokens else view["mode"]["seats"][0], "start")
        return self

    def lose(self):
        """The team in turn finds the assassin."""
        self.do(self.turn, "clue", number=1)
        self.do("host", "guess", card=self.cards("assassin", self.turn)[0])
        return self

    def write(self, who, word="qwertz", number=2):
        """In a party game."""
        return self.do(who, "write", word=word, meant=self.view(who)["hand"]["agents"][:number])

    def play_round(self, names, chance):
        """Of a party game, up to its last reveal. `names` are by id."""
        view = self.view()
        for who in sorted(set(view["party"]["stage"] or names) - set(view["party"]["answered"])):
            view = self.write(names[who])
        while True:
            for circle in (circle for circle in view["party"]["circles"] if circle["clue"]):
                meant = self.view(names[circle["giver"]])["hand"]["meant"]
                for who in sorted(set(circle["players"]) - {circle["giver"]}):
                    cards = {card if chance.random() < 0.6 else (card + 1) % 25 for card in meant}
                    self.do(names[who], "pick", cards=sorted(cards), step=view["step"])
            if view["party"]["turn"] == view["party"]["turns"]:
                return
            view = self.do("host", "move_on")

    @property
    def turn(self):
        return self.view()["game"]["turn"]

    def cards(self, identity, seat="red"):
        """The uncovered cards that this seat sees with this identity."""
        view = self.view(seat)
        cards = enumerate(view["game"]["cards"])
        return [place for place, card in cards if not card["covered"] and view["key"][place] == identity]

    def through(self, http):
        """The same people at another server."""
        party = Party(http, self.code)
        party.tokens = self.tokens
        return party

    @property
    def live(self):
        return str(self.http.base_url).rstrip("/").replace("http", "ws", 1) + self.path + "/live"

    def dial(self, **options):
        """A socket that has not said hello yet."""
        return connect(self.live, proxy=None, **({"max_queue": None} | options))

    @contextmanager
    def socket(self, who=None, **options):
        with self.dial(**options) as socket:
            socket.send(json.dumps({"token": self.tokens[who] if who else None}))
            yield socket


def teach(party, pupils=3):
    """A class comes and plays one round without a miss, in a room that is set for that."""
    names = {party.join(f"Pupil {number}", None)["id"]: f"Pupil {number}" for number in range(pupils)}
    party.do("host", "start")
    party.play_round(names, SimpleNamespace(random=lambda: 0))
    party.do("host", "move_on")
    return names


def classroom(http, lessons):
    """The last class is still there."""
    party = Party(http, preset="class")
    party.do("host", "configure", settings={"minutes": None, "rounds": 1})
    for _ in range(lessons - 1):
        teach(party)
        party.do("host", "next_class")
    teach(party)
    party.do("host", "next_game", keep_spymasters=True)
    return party
