"""The address at which a phone can reach this server. Only lists interfaces: nothing is sent to find out."""

import ipaddress
import re
from ipaddress import IPv4Address, IPv4Network
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import Request

from spyroom.web.guards import is_ip
from spyroom.web.messages import Invitation
from spyroom.web.site import Hosting

_ORIGIN = re.compile(r"https?://[a-z0-9_.-]{1,253}(:[0-9]{1,5})?(?=/)")
_HOME_RANGES = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "lxc", "lxd", "podman", "cni", "vmnet", "vbox", "bridge"),
    *("tun", "tap", "utun", "wg", "ppp", "zt", "tailscale"),
)
_VIRTUAL_ON_WINDOWS = ("virtual", "vmware", "hyper-v", "vpn", "wireguard")


def rank(interfaces: list[tuple[str, str]]) -> list[str]:
    """Orders (interface, address) pairs: home networks first; containers, VPNs and link-local last."""

    def place(interface: tuple[str, str]) -> tuple[bool, bool, int]:
        name, address = interface[0].lower(), IPv4Address(interface[1])
        virtual = name.startswith(_VIRTUAL) or any(sign in name for sign in _VIRTUAL_ON_WINDOWS)
        ranges = (number for number, network in enumerate(_HOME_RANGES) if address in network)
        return address.is_link_local, virtual, next(ranges, len(_HOME_RANGES))

    return [address for _, address in sorted(interfaces, key=place) if not is_loopback(address)]


def own_urls(hosting: Hosting) -> list[str]:
    """Where this server listens, the likeliest to reach a phone first."""
    hosts = [hosting.host]
    if hosting.host in ("0.0.0.0", "::", ""):
        adapters = ifaddr.get_adapters()
        found = [(each.nice_name, ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str)]
        hosts = rank(found) or ["127.0.0.1"]
    port = "" if hosting.port == 80 else f":{hosting.port}"
    return [f"http://[{host}]{port}" if ":" in host else f"http://{host}{port}" for host in hosts]


def invitation(request: Request, hosting: Hosting, code: str) -> Invitation:
    path = f"/r/{code}"
    if hosting.public_url:
        return {"url": hosting.public_url + path, "others": [], "reachable": True}
    own = own_urls(hosting)
    reached_by = _origin_in_browser(request) + hosting.root_path
    base = reached_by if reaches_phones(reached_by) or hosting.root_path else own[0]
    # A server on the internet keeps its inner addresses to itself.
    nearby = (
        request.client and is_ip(request.client.host) and ipaddress.ip_address(request.client.host).is_private
    )
    others = [url + path for url in own if url != base and reaches_phones(url)]
    return {
        "url": base + path,
        "others": others if nearby and not hosting.root_path else [],
        "reachable": reaches_phones(base),
    }


def _origin_in_browser(request: Request) -> str:
    """A proxy left at its defaults hides the host, but passes on the address of the page that asks."""
    page = _ORIGIN.match(request.headers.get("referer", ""))
    return page[0] if page else f"{request.url.scheme}://{request.url.netloc}"


def reaches_phones(url: str) -> bool:
    return not is_loopback(urlsplit(url).hostname or "")


def is_loopback(host: str) -> bool:
    if is_ip(host):
        address = ipaddress.ip_address(host)
        return address.is_loopback or address.is_unspecified
    return host == "localhost" or host.endswith(".localhost")
