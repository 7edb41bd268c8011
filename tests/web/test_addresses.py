from types import SimpleNamespace

import ifaddr
import pytest
from starlette.requests import Request

from spyroom.web.addresses import invitation, own_urls, rank
from spyroom.web.site import Hosting

INTERFACES = [
    ("lo", "127.0.0.1"),
    ("eth1", "169.254.3.4"),
    ("docker0", "172.17.0.1"),
    ("VirtualBox Host-Only Network", "192.168.56.1"),
    ("eth2", "203.0.113.5"),
    ("eth0", "10.0.0.7"),
    ("wlan0", "192.168.1.20"),
]


@pytest.fixture(autouse=True)
def interfaces(monkeypatch):
    found = [
        ("lo", "127.0.0.1"),
        ("eth0", "10.0.0.7"),
        ("wlan0", "192.168.1.20"),
        ("wlan0", ("fe80::1", 0, 0)),
    ]
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    return adapters


def invite(reached_by, caller="192.168.1.30", **hosting):
    scope = {"type": "http", "path": "/", "headers": [(b"host", reached_by.encode())], "client": (caller, 1)}
    return invitation(Request(scope), Hosting(**hosting), "KQZP")


def test_home_networks_come_first_and_virtual_ones_last():
    real = ["192.168.1.20", "10.0.0.7", "203.0.113.5"]
    assert rank(INTERFACES) == [*real, "192.168.56.1", "172.17.0.1", "169.254.3.4"]


def test_a_server_bound_to_one_address_names_only_that():
    assert own_urls(Hosting(host="10.0.0.7", port=80)) == ["http://10.0.0.7"]
    assert own_urls(Hosting(host="::1")) == ["http://[::1]:8000"]


def test_the_invitation_is_the_public_address_first():
    assert invite("10.0.0.7:8000", public_url="https://games.test/spy") == {
        "url": "https://games.test/spy/r/KQZP",
        "others": [],
        "reachable": True,
    }


def test_the_invitation_is_otherwise_the_address_that_the_tv_used():
    found = invite("10.0.0.7:8000")
    assert (found["url"], found["others"]) == (
        "http://10.0.0.7:8000/r/KQZP",
        ["http://192.168.1.20:8000/r/KQZP"],
    )


@pytest.mark.parametrize("loopback", ["localhost:8000", "127.0.0.1:8000", "[::1]:8000", "0.0.0.0:8000"])
def test_a_tv_on_the_server_itself_invites_to_the_best_interface(loopback):
    assert invite(loopback)["url"] == "http://192.168.1.20:8000/r/KQZP"


def test_the_invitation_says_when_no_phone_can_follow_it(interfaces):
    assert not invite("localhost:8000", host="127.0.0.1")["reachable"]
    del interfaces[1:]
    assert not invite("localhost:8000")["reachable"]


def test_a_caller_from_the_internet_learns_no_inner_address():
    assert invite("games.test", caller="11.22.33.44")["others"] == []
