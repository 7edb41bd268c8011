import re

import pytest

from tests.support.party import Party, receive, refusal


def links(page):
    return re.findall(r'(?:src|href)="([^"]*)"', page.raise_for_status().text)


@pytest.mark.parametrize("path", ["/", "/r/KQZP", "/r/kqzp/board", "/r/KQZP/spymaster", "/docs"])
def test_a_page_loads_only_from_this_server(http, path):
    found = links(http.get(path))
    assert found
    assert all(re.match("/(static|docs)/", link) for link in found)


def test_a_page_says_nothing_of_its_room(party, http):
    party.start()
    assert http.get(f"/r/{party.code}/board").text == http.get("/r/AAAA/board").text


def test_files_are_cached_for_good_under_their_builds_name(party, http):
    build = party.get().headers["spyroom-build"]
    assert "immutable" in http.get(f"/static/{build}/icon.svg").raise_for_status().headers["cache-control"]
    for path in ("/static/old/icon.svg", f"/static/{build}/..%2f..%2fpyproject.toml", "/docs/..%2fcore.py"):
        assert refusal(http.get(path)) == (404, "not_found")


def test_the_api_page_needs_no_internet(http):
    assert http.get("/docs/swagger-ui-bundle.js").is_success
    assert http.get("/docs/swagger-ui.css").is_success
    assert "/api/rooms/{code}/commands" in http.get("/openapi.json").json()["paths"]


def test_everything_names_the_prefix_that_a_proxy_strips(own_server):
    http = own_server(root_path="/spy", allow_hosts=("party.test",))
    party = Party(http)
    with party.socket() as socket:
        assert receive(socket)["view"] == party.view()
    assert all(link.startswith("/spy/") for link in links(http.get("/")) + links(http.get("/docs")))
    assert http.get("/r/kqzp/").headers["location"] == "/spy/r/KQZP"
    assert http.get("/openapi.json").json()["servers"] == [{"url": "/spy"}]
    outside = {"host": "party.test", "x-forwarded-proto": "https"}
    invitation = http.get(f"{party.path}/invitation", headers=outside).json()
    assert invitation["url"] == f"https://party.test/spy/r/{party.code}"


def test_the_qr_code_follows_the_invitation(http, party):
    def picture(code, host):
        response = http.get(f"/r/{code}/qr.svg", headers={"host": host})
        assert response.headers["content-type"] == "image/svg+xml"
        return response.text

    assert picture(party.code, "party.test") == picture(party.code.lower(), "party.test")
    assert picture(party.code, "party.test") != picture(party.code, "10.0.0.7")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/KQZP", "/r/KQZP"),
        ("/kqzp/board", "/r/KQZP"),
        ("/R/kqzp/board/", "/r/KQZP"),
        ("/r/", "/"),
        ("/r", "/"),
    ],
)
def test_a_mistyped_address_leads_to_its_room(http, typed, meant):
    assert http.get(typed).headers["location"] == meant


@pytest.mark.parametrize("path", ["/nothing", "/r/1/", "/r/KQ/ZP/x"])
def test_any_other_address_is_a_page_for_a_browser_and_a_refusal_for_a_program(http, path):
    page = http.get(path, headers={"accept": "text/html"})
    assert (page.status_code, "<title>Spyroom" in page.text) == (404, True)
    assert refusal(http.get(path)) == (404, "not_found")
    assert refusal(http.get(f"/api{path}", headers={"accept": "text/html"})) == (404, "not_found")
