"""Every screen and sheet fits every size, and a TV can be read from the sofa."""

import pytest
from playwright.sync_api import expect

from spyroom.room.door.codes import MAX_LENGTH
from spyroom.service.service import Policy
from tests.support.inspection import assert_faultless, faults, resize, sizes
from tests.support.party import other
from tests.support.scenes import TOURS, Tour
from tests.support.screens import HOST, TV
from tests.support.servers import ThreadServer
from tests.support.waiting import until


@pytest.fixture
def server(request, tmp_path, clock):
    policy = Policy(code_length=getattr(request, "param", 4))
    with ThreadServer(tmp_path / "rooms.sqlite3", clock=clock, policy=policy, allow_hosts=(HOST,)) as server:
        yield server


@pytest.mark.parametrize("server", [MAX_LENGTH], indirect=True)
@pytest.mark.parametrize("tour", TOURS)
def test_the_longest_words_and_names_fit_every_size(device, http, server, tour):
    stops = tour(Tour(device, http, crowded=True))
    found = [(name, size, faults(screen, size)) for name, screen in stops for size in sizes(screen)]
    assert_faultless(found)


def test_a_small_phone_holds_the_clue_form_and_keeps_its_field_above_the_keyboard(evening):
    game = evening().start()
    phone = game.phones[game.party.turn]
    field = phone.get_by_label("Your clue")
    for size, above_keyboard in (((320, 568), 300), ((568, 320), 160), ((390, 844), 480)):
        resize(phone, size)
        for part in (phone.locator(".band"), phone.locator(".grid"), phone.locator(".clue-form")):
            expect(part).to_be_in_viewport(ratio=0.99)
        field.focus()
        resize(phone, (size[0], above_keyboard))
        expect(field).to_be_in_viewport(ratio=0.99)
        expect(phone.button("Unlimited")).to_be_in_viewport(ratio=0.99)


def test_a_long_finale_shows_every_clue_on_a_tv_that_nobody_touches(device, http):
    tour = Tour(device, http, crowded=False)
    party, tv = tour.room().start(), tour.tv
    for _ in range(14):
        tour.turn()
    tour.clue()
    resize(tv, TV)
    tv.clock.install()
    party.do(party.turn, "guess", card=party.cards("assassin")[0])
    tv.sees("Victory")
    rows = tv.locator(".history li")
    expect(rows).to_have_count(15)
    expect(rows.first).to_be_in_viewport(ratio=0.99)

    def comes_round(row):
        tv.clock.run_for(4000)
        return tv.locator(".stage__history").bounding_box()["x"] == pytest.approx(
            row.bounding_box()["x"], abs=2
        )

    until(lambda: comes_round(rows.last))
    until(lambda: comes_round(rows.first))


@pytest.mark.parametrize(("people", "smallest"), [(10, 36), (64, 20)])
def test_names_stay_readable_when_a_crowd_joins_at_once(device, party, people, smallest):
    tv = device(TV, reduced_motion="no-preference").open(f"/r/{party.code}/board")
    tv.sees("Free seat")
    for number in range(people):
        party.join(f"Marianne {number}", None)
    names = tv.locator(".team__players li")
    expect(names).to_have_count(people - 2)
    sizes = "(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    until(lambda: min(names.evaluate_all(sizes)) >= smallest)
    assert names.evaluate_all("(all) => all.filter((each) => each.scrollWidth > each.clientWidth)") == []


def test_a_small_phone_cuts_nothing_with_the_key_hidden_or_an_undo_asked(evening):
    game = evening().start()
    party = game.party
    party.do(party.turn, "clue", number=1)
    party.do(party.turn, "guess", card=party.cards("bystander")[0])
    phone = game.phones[party.turn]
    resize(phone, (844, 390))
    assert phone.locator(".who bdi").evaluate("(name) => name.scrollWidth <= name.clientWidth")
    resize(phone, (320, 568))
    phone.press("Hide the key")
    expect(phone.locator(".clue-form")).to_be_in_viewport(ratio=0.99)
    party.do(other(party.turn), "undo")
    expect(phone.locator(".request")).to_be_in_viewport(ratio=0.99)
