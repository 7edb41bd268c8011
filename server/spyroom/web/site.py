"""How the host has set this server up, and what every door needs."""

from dataclasses import dataclass

from spyroom.service.service import Service
from spyroom.web.assets import Assets
from spyroom.web.rates import Rates


@dataclass(frozen=True, slots=True, kw_only=True)
class Hosting:
    host: str = "0.0.0.0"
    port: int = 8000
    public_url: str | None = None
    root_path: str = ""
    allow_hosts: tuple[str, ...] = ()
    trusted_proxies: tuple[str, ...] = ("127.0.0.1", "::1")
    rate_limits: bool = True


@dataclass(frozen=True, slots=True)
class Site:
    hosting: Hosting
    service: Service
    assets: Assets
    rates: Rates
