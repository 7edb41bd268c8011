"""The owner is whoever can read the store. A key that is kept there signs their links and their tokens."""

import hmac
from collections.abc import Callable
from secrets import token_hex, token_urlsafe

from spyroom.refusal import Refusal
from spyroom.service.storage import Storage
from spyroom.store.interface import OWNER_KEY

LINK_SECONDS = 10 * 60


def new_ticket(key: str, date: float) -> str:
    """For a link. Making one writes nothing, so it works beside a running server."""
    return _signed(key, "ticket", f"{int(date + LINK_SECONDS)}.{token_urlsafe(6)}")


class Owner:
    def __init__(self, storage: Storage, date: Callable[[], float]) -> None:
        self._storage = storage
        self._date = date

    async def key(self) -> str:
        return await self._storage.recall(OWNER_KEY) or await self._storage.note(OWNER_KEY, token_hex(32))

    async def redeem(self, ticket: str) -> str:
        """A token for the browser that is the first to bring this ticket."""
        key = await self.key()
        own = token_urlsafe(12)
        is_valid = _is_signed(key, "ticket", ticket) and self._date() <= int(ticket.partition(".")[0])
        if not is_valid or await self._storage.note(f"ticket {ticket.rpartition('.')[0]}", own) != own:
            raise Refusal("forbidden", "owner.old_link")
        return _signed(key, "owner", own)

    async def expect(self, token: str | None) -> None:
        if not _is_signed(await self.key(), "owner", token or ""):
            raise Refusal("bad_token", "owner.not_owner")

    async def sign_everybody_out(self) -> None:
        await self._storage.note(OWNER_KEY, token_hex(32), overwrite=True)


def _signed(key: str, purpose: str, text: str) -> str:
    signature = hmac.new(key.encode(), f"{purpose} {text}".encode(), "sha256").hexdigest()[:32]
    return f"{text}.{signature}"


def _is_signed(key: str, purpose: str, signed: str) -> bool:
    return signed.isascii() and hmac.compare_digest(signed, _signed(key, purpose, signed.rpartition(".")[0]))
