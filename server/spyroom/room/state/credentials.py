"""Tokens and PINs, of which a room keeps only hashes."""

import hashlib
import hmac
import secrets
from random import Random
from typing import NewType

from spyroom.values import Frozen

Digest = NewType("Digest", str)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_pin() -> str:
    return f"{secrets.randbelow(10**6):06d}"


def digest(token: str) -> Digest:
    return Digest(hashlib.blake2b(token.encode(errors="replace"), digest_size=16).hexdigest())


class PinHash(Frozen):
    # A slow hash would add nothing: 10,000 PINs fall to any hash, and whoever can read this can read the key.
    salt: str
    hash: Digest

    @staticmethod
    def of(pin: str, chance: Random) -> "PinHash":
        salt = chance.randbytes(12).hex()
        return PinHash(salt, digest(salt + pin))

    def matches(self, pin: str) -> bool:
        return hmac.compare_digest(self.hash, digest(self.salt + pin))
