"""Which token speaks for whom, which PIN opens which seat, and when each person was last seen."""

from typing import Self

from spyroom.game.cards import Team
from spyroom.room.credentials import Digest, PinHash
from spyroom.values import Frozen, field, replace

MAX_REVOKED = 100


class Bearer(Frozen):
    """Whom a token speaks for: a person on their phone, or in their seat."""

    person: str
    seat: Team | None = None


class Access(Frozen):
    host: Digest
    tokens: dict[Digest, Bearer] = field(default_factory=dict)
    revoked: dict[Digest, Bearer] = field(default_factory=dict)
    """The latest, so that a phone that slept can be told what became of it."""
    pins: dict[Team, PinHash] = field(default_factory=dict)
    seen: dict[str, float] | None = None
    """For the host and each person who is not away. None in a migrated room, until somebody acts."""

    def has_phone(self, person: str) -> bool:
        return Bearer(person) in self.tokens.values()

    def granting(self, token: Digest, bearer: Bearer) -> Self:
        """A person has one phone, and a seat is open on one device."""
        access = self.revoking(bearer)
        return replace(access, tokens=access.tokens | {token: bearer})

    def revoking(self, bearer: Bearer, *, remember: bool = True) -> Self:
        lost = {token: each for token, each in self.tokens.items() if each == bearer}
        revoked = [*self.revoked.items(), *(lost.items() if remember else ())][-MAX_REVOKED:]
        tokens = {token: each for token, each in self.tokens.items() if token not in lost}
        return replace(self, tokens=tokens, revoked=dict(revoked))

    def without_sighting(self, who: str) -> Self:
        return replace(self, seen=self.seen and {each: at for each, at in self.seen.items() if each != who})

    def with_pin(self, team: Team, pin: PinHash | None) -> Self:
        others = {seat: each for seat, each in self.pins.items() if seat != team}
        return replace(self, pins=others | {team: pin} if pin else others)
