"""Which token speaks for whom, which PIN opens which seat, when each was last seen, and who asks."""

from base64 import urlsafe_b64encode
from typing import Literal, Self

from spyroom.cards import Team
from spyroom.room.state.credentials import Digest, PinHash, digest
from spyroom.values import Frozen, field, replace

MAX_REVOKED = 100
FIRST_HOST = "host"
"""The id of the screen that opened the room."""


class Bearer(Frozen):
    """Whom a token speaks for: a screen, a person on their phone, or a person in their seat."""

    who: str
    seat: Team | None = None


class Screen(Frozen):
    """A device that is in the room and is nobody's phone."""

    host: bool = False
    name: str | None = None
    """The one that it knocked with. Having been let in, it may join although the room is closed."""
    passed: bool = False
    """A host that has gone round the table, and so is in the guessers' hands too."""


class Asker(Frozen):
    """The device behind a knock, a comeback or a pupil's ask for another name."""

    token: Digest
    shown: Digest | None = None
    """What it had before, if anything."""
    name: str | None = None
    """As it was typed."""
    address: str = ""
    """Hashed."""


class Access(Frozen, kw_only=True):
    door_key: str
    """What the invitation is made from."""
    tokens: dict[Digest, Bearer] = field(default_factory=dict)
    revoked: dict[Digest, Bearer] = field(default_factory=dict)
    """The latest, so that a phone that slept can be told what became of it."""
    devices: dict[Digest, Digest] = field(default_factory=dict)
    """For a token that was given to a device which showed another: the first that this device had."""
    screens: dict[str, Screen] = field(default_factory=dict)
    askers: dict[str, Asker] = field(default_factory=dict)
    """By their request's id."""
    pins: dict[Team, PinHash] = field(default_factory=dict)
    guest_pins: dict[str, PinHash] = field(default_factory=dict)
    seen: dict[str, float] = field(default_factory=dict)
    """For each host and person who is not away."""
    connected: dict[Digest, float] = field(default_factory=dict)
    """When tokens were last heard of. It is kept only while somebody asks, so that all servers know."""

    @property
    def invite(self) -> str:
        return urlsafe_b64encode(bytes.fromhex(digest(f"invite {self.door_key}"))[:15]).decode()

    def phone_of(self, person: str) -> Digest | None:
        phone = Bearer(person)
        return next((token for token, bearer in self.tokens.items() if bearer == phone), None)

    def has_phone(self, person: str) -> bool:
        return self.phone_of(person) is not None

    def is_asking(self, token: Digest | None) -> bool:
        return any(asker.token == token for asker in self.askers.values())

    def device(self, token: Digest) -> Digest:
        return self.devices.get(token, token)

    def granting(self, token: Digest, bearer: Bearer, shown: Digest | None = None) -> Self:
        """A person has one phone, and a seat is open on one device."""
        access = self if self.tokens.get(token) == bearer else self.revoking(bearer)
        tokens = access.tokens | {token: bearer}
        revoked = {each: lost for each, lost in access.revoked.items() if each != token}
        devices = ({token: self.device(shown)} if shown else {}) | self.devices
        devices = {each: first for each, first in devices.items() if each in tokens or each in revoked}
        return replace(access, tokens=tokens, revoked=revoked, devices=devices)

    def revoking(self, bearer: Bearer, *, remember: bool = True) -> Self:
        lost = {token: each for token, each in self.tokens.items() if each == bearer}
        revoked = [*self.revoked.items(), *(lost.items() if remember else ())][-MAX_REVOKED:]
        tokens = {token: each for token, each in self.tokens.items() if token not in lost}
        return replace(self, tokens=tokens, revoked=dict(revoked))

    def without_screen(self, screen: str) -> Self:
        access = self.revoking(Bearer(screen), remember=False).without_sighting(screen)
        return replace(access, screens={each: kept for each, kept in self.screens.items() if each != screen})

    def passing(self, screen: str | None) -> Self:
        known = self.screens.get(screen or "")
        if screen is None or known is None or known.passed:
            return self
        return replace(self, screens=self.screens | {screen: replace(known, passed=True)})

    def without_sighting(self, who: str) -> Self:
        return replace(self, seen={each: at for each, at in self.seen.items() if each != who})

    def with_pin(self, team: Team, pin: PinHash | None) -> Self:
        others = {seat: each for seat, each in self.pins.items() if seat != team}
        return replace(self, pins=others | {team: pin} if pin else others)


REQUEST_SECONDS = 30

RequestKind = Literal["knock", "seat", "lead", "comeback", "name"]


class Request(Frozen, kw_only=True):
    """Every screen shows it, and it is granted, refused, taken back or dropped with its asker."""

    id: str = ""
    kind: RequestKind
    asker: str | None = None
    """The person who asks, if the room knows their phone."""
    name: str | None = None
    """To show with it. A knock's is a secret."""
    team: Team | None = None
    """Of the seat that is to be emptied."""
    person: str | None = None
    """Who is to come back."""
    deadline: float | None = None
    counting: bool = True
    """Whether it is granted at its deadline. A comeback is otherwise only looked at again."""
