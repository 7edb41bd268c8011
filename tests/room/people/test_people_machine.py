"""People who join, sleep, borrow, rotate, leave and return, against a model of who each of them really is.

A phone learns nothing until it wakes, and then does as the page does: it shows its best token."""

from collections import Counter
from dataclasses import dataclass

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from spyroom.refusal import Refusal
from spyroom.room.people.attendance import AWAY_SECONDS
from tests.support.evening import Evening

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]
GUEST = "Gran"
ANYBODY, TEAMS = st.sampled_from(NAMES), st.sampled_from(["red", "blue"])


@dataclass
class Phone:
    """Its tokens, by their names in the evening, and what should be true of them."""

    owner: str
    player: str | None = None
    seat: str | None = None
    former: str | None = None
    signed_in: bool = False
    open_seat: str | None = None


class People(RuleBasedStateMachine):
    def __init__(self, reached):
        super().__init__()
        self.reached, self.evening = reached, Evening()
        self.phones = {name: Phone(name) for name in NAMES}
        self.drawer = []
        self.ids, self.holders, self.saw_key = {}, {}, set()

    def keep(self, name):
        """A lasting name for the token that has just been given."""
        label = f"#{len(self.evening.tokens)}"
        self.evening.tokens[label] = self.evening.tokens[name]
        return label

    def done(self, what, act, *arguments, **fields):
        try:
            act(*arguments, **fields)
        except Refusal:
            return False
        self.reached[what] += 1
        return True

    def vacate(self, team):
        self.holders.pop(team, None)
        for phone in (*self.phones.values(), *self.drawer):
            if phone.open_seat == team:
                phone.open_seat = None

    def unseat(self, name):
        for team in [team for team, holder in self.holders.items() if holder == name]:
            self.vacate(team)

    def claim(self, what, name, team, showing, **claim):
        heard = self.evening.room.public.next_news
        if not self.done(what, self.evening.sit, team, showing, name=None, **{"as": self.ids[name]}, **claim):
            return False
        (told,) = [
            news
            for news in self.evening.view()["announcements"]
            if news["id"] >= heard and news["kind"].startswith("seat_")
        ]
        assert told["team"] == team
        assert self.holders.get(team, name) == name
        self.vacate(team)
        self.holders[team] = name
        if self.evening.view(team)["key"]:
            self.saw_key.add(name)
        return True

    def sign_in(self, phone, typed):
        for other in (*self.phones.values(), *self.drawer):
            other.signed_in &= other.owner != phone.owner
        phone.player, phone.signed_in = self.keep(typed), True
        self.ids[phone.owner] = self.evening.you(phone.player)["player"]

    @initialize()
    def gather(self):
        for name, team in zip(NAMES[:4], ["red", "blue"] * 2, strict=True):
            self.join(name, team, alias=False)
        self.evening.do("host", "add_guest", name=GUEST, team="red")
        self.ids[GUEST] = self.evening.id(GUEST)
        self.rotate(True)

    @rule(name=ANYBODY, team=TEAMS, alias=st.booleans())
    def join(self, name, team, alias):
        self.wake(name)
        phone = self.phones[name]
        if phone.player is None:
            typed = f"{name} {len(self.evening.tokens)}" if alias and phone.former else self.name_of(name)
            self.evening.join(typed, team, phone.former)
            self.sign_in(phone, typed)
            self.reached["rejoin"] += bool(phone.former)

    def name_of(self, name):
        person = self.evening.room.public.people.get(self.ids.get(name))
        return person.name if person else name

    @rule(name=ANYBODY)
    def wake(self, name):
        phone = self.phones[name]
        if phone.seat and not self.evening.role(phone.seat):
            phone.seat = None
        if phone.player and not self.evening.role(phone.player):
            phone.player, phone.former = None, phone.player
        self.evening.look(phone.seat or phone.player)

    @rule(name=ANYBODY, team=TEAMS)
    def sit(self, name, team):
        self.wake(name)
        phone = self.phones[name]
        if phone.player and self.claim("sit", name, team, phone.player):
            phone.seat, phone.open_seat = self.keep(team), team

    @rule(lender=ANYBODY, team=TEAMS, offered=st.booleans())
    def borrow(self, lender, team, offered):
        self.wake(lender)
        name = self.holders.get(team, GUEST)
        if offered and team not in self.holders:
            self.evening.attempt("host", "offer_seat", team=team, player=self.ids[name])
        if (token := self.phones[lender].player) and self.claim(
            "borrow", name, team, token, pass_and_play=True
        ):
            self.evening.do(team, "hand_back")

    @rule(name=ANYBODY)
    def get_a_new_phone(self, name):
        old, new = self.phones[name], Phone(name)
        if not old.signed_in:
            return
        for team in [team for team, holder in self.holders.items() if holder == name]:
            assert self.claim("move", name, team, None)
            new.seat, new.open_seat = self.keep(team), team
        self.evening.become(self.name_of(name), new.seat)
        self.drawer.append(old)
        self.phones[name] = new
        self.sign_in(new, self.name_of(name))

    @rule(name=ANYBODY, removed=st.booleans())
    def leave(self, name, removed):
        phone = self.phones[name]
        who, kind = ("host", "remove_player") if removed else (phone.player, "leave")
        if phone.signed_in and self.done(kind, self.evening.do, who, kind, player=self.ids[name]):
            phone.signed_in = False
            self.unseat(name)

    @rule(team=TEAMS)
    def empty(self, team):
        self.evening.do("host", "empty_seat", team=team)
        self.vacate(team)

    @rule(deal=st.booleans())
    def rotate(self, deal):
        self.evening.attempt("host", "next_game", keep_spymasters=True)
        self.saw_key.clear()
        for team in ("red", "blue"):
            self.empty(team)
        for team, seat in self.evening.view()["seats"].items():
            name = next(
                (name for name, known in self.ids.items() if known == seat["suggested"]),
                NAMES[team == "blue"],
            )
            self.borrow("Ann", team, True) if name == GUEST else self.sit(name, team)
        if deal and self.done("deal", self.evening.do, "host", "start"):
            self.saw_key.update(self.holders.values())
            self.evening.attempt(self.evening.board.turn, "clue", number="unlimited")

    @rule(awake=st.sets(ANYBODY))
    def a_night_passes(self, awake):
        listed = len(self.evening.names)
        self.evening.wait(AWAY_SECONDS / 2).look(*(self.phones[name].player for name in sorted(awake)))
        self.reached["away"] += len(self.evening.wait(AWAY_SECONDS / 2).names) < listed
        if self.evening.room.public.phase == "lobby":
            for name in set(NAMES) - awake | {GUEST}:
                self.unseat(name)

    @invariant()
    def nobody_is_listed_twice(self):
        players = self.evening.view()["players"]
        assert len({player["name"].lower() for player in players}) == len(players)
        assert {player["id"] for player in players} <= set(self.ids.values())

    @invariant()
    def nobody_who_saw_the_key_guesses(self):
        for phone in self.phones.values():
            if phone.signed_in:
                assert ("guess" in self.evening.you(phone.player)["may"]) == (phone.owner not in self.saw_key)
            if phone.signed_in and phone.owner in self.saw_key:
                assert self.evening.refused(phone.player, "guess", card=0) == "forbidden"
                self.reached["sat out"] += phone.owner not in self.holders.values()

    @invariant()
    def every_phone_is_told_its_true_role_and_only_a_holders_has_the_key(self):
        evening = self.evening
        for phone in (*self.phones.values(), *self.drawer):
            token = next(
                (token for token in (phone.seat, phone.player) if token and evening.role(token)), None
            )
            you, view = evening.you(token) if token else {"role": "watcher"}, evening.view(token)
            held = next((team for team, holder in self.holders.items() if holder == phone.owner), None)
            if phone.signed_in:
                role = "spymaster" if phone.open_seat else "operative"
                assert (you["role"], you["player"], you["seat"]) == (role, self.ids[phone.owner], held)
            else:
                assert you["role"] == "watcher"
            assert bool(view["key"]) == bool(view["game"] and phone.open_seat)


def test_everybody_stays_who_they_are():
    reached = Counter()
    run_state_machine_as_test(
        lambda: People(reached), settings=settings(max_examples=60, stateful_step_count=30)
    )
    expected = {"sit", "borrow", "move", "leave", "remove_player", "rejoin", "deal", "away", "sat out"}
    assert expected - set(+reached) == set()
