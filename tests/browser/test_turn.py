"""A team game in which nobody has to wait, and nobody dictates."""

from playwright.sync_api import expect

from tests.support.party import other
from tests.support.waiting import until


def faces(screen, card):
    return screen.cards.nth(card).locator("+ * .face")


def test_a_game_with_thinking_ahead_hunches_an_intercept_and_the_hourglass(evening, device):
    game = evening().start()
    party, tv = game.party, game.tv
    first = party.turn
    second, words = other(first), [card["word"] for card in party.view()["game"]["cards"]]
    cleo, dev = device().join(game.code, "Cleo", first), device().join(game.code, "Dev", second)
    waiting, ours, theirs = game.phones[second], party.cards(second)[:3], party.cards(first)[:3]

    for card in ours:
        waiting.cards.nth(card).click()
    waiting.get_by_label("Your next clue").fill(words[ours[0]])
    waiting.sees("is on the table")
    dev.press("Turn the hourglass")
    expect(tv.get_by_role("timer", name="Hourglass")).to_be_visible()
    expect(cleo.button("Turn the hourglass")).to_be_disabled()

    cleo.cards.nth(theirs[2]).click()
    dev.cards.nth(ours[1]).click()
    expect(faces(tv, theirs[2])).to_have_count(1)
    expect(faces(dev, ours[1])).to_have_count(1)
    expect(faces(tv, ours[1])).to_have_count(0)

    party.do(first, "clue", word="qwertz", number=2, meant=theirs[:2])
    dev.sees("Intercept!")
    for card in theirs[:2]:
        dev.cards.nth(card).click()
    dev.reload()
    expect(faces(dev, theirs[1])).to_have_count(1)
    expect(faces(tv, theirs[1])).to_have_count(0)
    cleo.guess(ours[0])

    waiting.sees("This clue is fine")
    expect(faces(tv, ours[1])).to_have_count(1)
    for screen in (tv, dev):
        expect(faces(screen, theirs[1])).to_have_count(0)
    waiting.press("Give clue")
    tv.sees(f"{words[ours[0]].upper()} 2")
    dev.guess(party.cards("bystander")[0])
    expect(faces(tv, theirs[2])).to_have_count(1)

    party.lose().do("host", "replay")
    tv.sees("Intercepted by Dev!")
    party.do("host", "end_evening")
    expect(tv.locator(".award", has_text="Mind reader")).to_contain_text("Dev")


def test_a_large_team_is_offered_the_vote_and_the_tv_shows_the_count_grow(evening, device):
    game = evening()
    party, tv = game.party, game.tv
    cleo = device().join(game.code, "Cleo", "both")
    for name in ("Dev", "Eve", "Finn"):
        party.join(name, "both")
    tv.sees("Finn")
    expect(tv.button("Let the team decide")).to_have_count(0)
    party.join("Gus", "both")
    tv.press("Let the team decide")
    tv.sees("The team decides")
    team = game.start().party.turn
    party.do(team, "clue", number=2)
    card = party.cards(team)[0]
    party.do("Gus", "guess", card=party.cards("assassin")[0])
    cleo.cards.nth(card).click()
    cleo.press("Vote for ")
    count = tv.cards.nth(card).locator("+ * b")
    expect(count).to_have_text("1/3")
    party.do("Dev", "guess", card=card)
    expect(count).to_have_text("2/3")
    party.do("Eve", "guess", card=card)
    expect(tv.locator(".card--covered")).to_have_count(1)

    game.phones[team].press("Menu", "The room", "1:00")
    tv.sees("from the next turn")
    expect(tv.get_by_role("timer")).to_have_count(0)
    party.do(team, "end_turn")
    expect(tv.get_by_role("timer")).to_be_visible()


def test_in_duet_a_side_thinks_ahead_only_while_it_does_not_guess(evening):
    game = evening(mode="duet").start()
    party, giver = game.party, game.party.turn
    party.do(giver, "clue", number=1)
    expect(game.phones[other(giver)].locator(".guess-bar")).to_be_visible()
    expect(game.phones[other(giver)].get_by_role("textbox")).to_have_count(0)
    game.phones[giver].get_by_label("Your next clue").fill("qwertz")
    party.do(other(giver), "guess", card=party.cards("bystander", giver)[0])
    party.do(other(giver), "clue", number=1)
    party.do(giver, "guess", card=party.cards("agent", other(giver))[0])
    party.do(giver, "end_turn")
    expect(game.phones[giver].get_by_label("Your clue")).to_have_value("qwertz")


def test_a_draft_hides_with_the_key_and_a_bet_stays_secret_and_closed(evening, device):
    game = evening().start()
    party, first = game.party, game.party.turn
    waiting, dev = game.phones[other(first)], device().join(game.code, "Dev", other(first))
    party.tokens["Dev"] = dev.membership["player"]["token"]
    party.join("Cleo", first)
    waiting.get_by_label("Your next clue").fill("zebroid")
    waiting.press("Hide the key")
    expect(waiting.get_by_role("textbox")).to_have_count(0)

    party.do(first, "clue", number=2)
    bet, other_card, found = party.cards(first)[:3]
    dev.sees("Intercept!")
    dev.cards.nth(bet).click()
    until(lambda: party.view("Dev")["hunch"] == [bet])
    party.do("Dev", "change_team", team=first)
    expect(dev.locator(".guess-bar")).to_be_visible()
    dev.cards.nth(other_card).click()
    expect(faces(game.tv, bet)).to_have_count(0)
    assert until(lambda: party.view()["players"][2]["hunch"]) == [other_card]
    party.do(first, "guess", card=found)
    party.do("Dev", "change_team", team=other(first))
    for team in game.phones:
        party.do(team, "undo")
    expect(game.tv.locator(".card--covered")).to_have_count(0)
    expect(dev.locator(".card--covered, .card--turning, .guess-bar")).to_have_count(0)
    expect(dev.get_by_text("Intercept!")).to_have_count(0)
    party.do(first, "guess", card=party.cards("assassin")[0])
    assert party.do("host", "show_key")["game"]["history"][0]["hunches"] == {}


def test_a_vote_that_a_sleeper_holds_up_counts_down_and_names_them(evening, clock):
    game = evening(mode="coop", vote=True)
    party, names = game.party, ["Cleo", "Dev", "Eve", "Finn", "Gus", "Hal"]
    for name in names:
        party.join(name, "red")
    game.start().party.do("red", "clue", number=2)
    game.tv.sees("Votes needed: 4")
    first, second = party.cards("red")[:2]
    with party.socket("Hal"):
        for name, card in zip(names, [first] * 3 + [second] * 2, strict=False):
            party.do(name, "guess", card=card)
        game.all_see("The vote closes in")
        game.all_see("Still to vote: Hal")
        clock.advance(30)
        expect(game.tv.cards.nth(first)).to_contain_class("card--covered")


def test_a_time_can_be_typed_in_arabic_digits(hosting):
    party, phone = hosting()
    phone.press("Settings", "Clock", "Other…")
    phone.get_by_label("Minutes").fill("٢")
    phone.get_by_label("Seconds").fill("٣٥")
    phone.press("Save")
    assert until(lambda: party.view()["settings"]["timer"])["seconds"] == 155


def test_a_bet_comes_back_with_its_clue_and_marks_after_the_first_guess_are_hunches(evening, device):
    game = evening().start()
    party = game.party
    giver, rival = party.turn, other(party.turn)
    party.join("Dev", giver)
    cleo = device().join(game.code, "Cleo", rival)
    first, second = party.cards(giver)[:2]
    party.do(giver, "clue", number=2)
    cleo.sees("Intercept!")
    cleo.cards.nth(first).click()
    party.tokens["Cleo"] = cleo.membership["player"]["token"]
    until(lambda: party.view("Cleo")["hunch"] == [first])
    party.do(giver, "withdraw")
    expect(cleo.locator(".card--faced")).to_have_count(0)
    for seat in (giver, rival):
        party.do(seat, "undo")
    cleo.sees("Intercept!")
    expect(cleo.cards.nth(first)).to_contain_class("card--faced")

    party.do(giver, "guess", card=first)
    cleo.sees("Bets are closed")
    cleo.cards.nth(second).click()
    until(lambda: party.view()["players"][-1]["hunch"] == [second])
    party.do(giver, "end_turn")
    expect(game.tv.cards.nth(second)).to_contain_class("card--faced")
