"""Uvicorn, with the defaults that work against a game server changed."""

import socket
import time
from collections.abc import Callable
from random import Random

import uvicorn

from spyroom import bundled
from spyroom.refusal import Refusal
from spyroom.service.service import Policy, Service
from spyroom.service.uptime import uptime
from spyroom.store import Store
from spyroom.web.app import create_app
from spyroom.web.assets import Assets
from spyroom.web.bodies import MAX_BODY
from spyroom.web.connections import Connection
from spyroom.web.rates import Rates
from spyroom.web.site import Hosting, Site
from spyroom.words.banks import Banks

UNREAD_SECONDS = 30


class Server(uvicorn.Server):
    def __init__(
        self,
        hosting: Hosting,
        policy: Policy,
        store: Store,
        banks: Banks,
        now: Callable[[], float] = uptime,
        date: Callable[[], float] = time.time,
        chance: Random | None = None,
    ) -> None:
        assets = Assets(bundled.STATIC)
        self.service = Service(store, banks, policy, now=now, date=date, build=assets.build, chance=chance)
        self._store = store
        site = Site(hosting, self.service, assets, Rates(self.service.now, enforced=hosting.rate_limits))
        super().__init__(
            uvicorn.Config(
                create_app(site),
                root_path=hosting.root_path,
                forwarded_allow_ips=list(hosting.trusted_proxies),
                http=Connection,
                ws="websockets-sansio",
                ws_max_size=MAX_BODY,
                ws_per_message_deflate=False,
                # The hub sends pings that a page can see, and these find a dead peer too.
                ws_ping_interval=None,
                timeout_graceful_shutdown=1,
                lifespan="off",
                server_header=False,
                access_log=False,
                log_config=None,
                log_level="warning",
            )
        )

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self.service.start()
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Waiting polls would otherwise hold up the stop.
        self.service.hub.dismiss_all(Refusal("restarting", "door.restarting"))
        await super().shutdown(sockets)
        await self.service.stop()
        await self._store.close()


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=host == "::")
    # Connections inherit these. The second ends one whose peer takes no data, which a close alone never does.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_SECONDS * 1000)
    return listener
