import pytest
from pydantic import ValidationError

from spyroom.words.reader import read_list
from tests.support.evening import BANKS, WORDS, Evening, refusal

MODES_OF = {
    ("zero", "one_guess"): {"classic", "coop"},
    ("must_guess", False): {"classic", "coop"},
    ("double_agent", True): {"classic"},
    ("rival", True): {"coop"},
    ("tokens", 11): {"duet"},
}
DEFAULTS = {
    "mode": "classic",
    "team_names": {"red": None, "blue": None},
    "banks": ["classic"],
    "zero": "unlimited",
    "must_guess": True,
    "double_agent": False,
    "rival": False,
    "tokens": 9,
    "timer": None,
}


def configured(evening, **settings):
    return evening.do("host", "configure", settings=settings).view()["settings"]


def board(evening):
    return {card["word"] for card in evening.start().game["cards"]}


def test_the_defaults_follow_the_rulebook():
    assert DEFAULTS.items() <= Evening().view()["settings"].items()


@pytest.mark.parametrize("mode", ["classic", "coop", "duet"])
def test_a_setting_that_makes_no_sense_in_a_mode_is_refused_with_the_reason(mode):
    for (name, value), modes in MODES_OF.items():
        evening = Evening(**DEFAULTS | {"mode": mode})
        assert (name in evening.view()["mode"]["options"]) == (mode in modes)
        if mode in modes:
            assert configured(evening, **{name: value})[name] == value
        else:
            refused = refusal(configured, evening, **{name: value})
            assert refused.code == "invalid"
            assert name in refused.sentence.say()


def test_switching_mode_resets_only_the_settings_that_it_does_not_use():
    settings = configured(Evening(double_agent=True, zero="one_guess", note="No rhymes"), mode="coop")
    assert (settings["double_agent"], settings["zero"], settings["note"]) == (False, "one_guess", "No rhymes")


def test_settings_change_only_in_the_lobby_and_last_between_games():
    evening = Evening(must_guess=False, timer={"seconds": 90})
    settings = configured(evening, team_names={"red": " Foxes "})
    assert settings["team_names"] == {"red": "Foxes", "blue": None}
    assert settings["timer"] == {"seconds": 90, "guess_seconds": None, "enforced": True}
    assert evening.start().refused("host", "configure", settings={}) == "not_now"
    assert evening.next_game(keep=False).view()["settings"] == settings


@pytest.mark.parametrize(
    "settings",
    [
        {"mode": "solo"},
        {"mode": "duet", "tokens": 5},
        {"mode": "duet", "tokens": 12},
        {"must_guess": 0},
        {"timer": {"seconds": 4}},
        {"timer": {"seconds": 3601}},
        {"timer": {"seconds": "60"}},
        {"timer": {"seconds": 60, "guess_seconds": 0}},
        {"must_gess": False},
    ],
)
def test_settings_outside_their_shape_are_not_read(settings):
    with pytest.raises(ValidationError):
        Evening(**settings)


@pytest.mark.parametrize(
    "settings",
    [
        {"team_names": {"red": "BLUE"}},
        {"team_names": {"red": " "}},
        {"banks": ["no such bank"]},
        {"words": [*WORDS, "x" * 41]},
        {"words": [f"w{number}" for number in range(10_001)]},
    ],
)
def test_settings_that_cannot_be_played_are_invalid(settings):
    assert refusal(Evening, **settings).code == "invalid"


@pytest.mark.parametrize(
    "settings", [{"banks": []}, {"words": [*WORDS[:24], "HORSE", " horse ", "", "\u200b"]}]
)
def test_a_pool_under_25_distinct_words_is_invalid_and_the_message_says_25(settings):
    refused = refusal(Evening, **settings)
    assert refused.code == "invalid"
    assert "25" in refused.sentence.say()


@pytest.mark.parametrize("pair", [("Ice Cream", "007"), ("año", "ano"), ("kır", "kir"), ("Straße", "寿司")])
def test_an_own_list_of_exactly_25_is_the_board_as_it_was_spelt(pair):
    words = [*WORDS[:23], *pair]
    assert board(Evening(words=words)) == set(words)


def test_an_own_list_mixes_with_banks_and_is_in_no_view():
    words = [f"own{number}" for number in range(300)]
    evening = Evening(words=words, banks=["classic"]).sit("red")
    assert b"own1" not in evening.sent("red") + evening.sent("host")
    dealt = board(evening)
    assert dealt & set(words)
    assert set() < dealt - set(words) <= set(BANKS["classic"].words)


def test_clearing_the_own_list_brings_back_the_default_bank():
    assert configured(Evening(words=list(WORDS)), words=[])["banks"] == ["classic"]


@pytest.mark.parametrize(
    ("mode", "seats"), [("classic", ["red", "blue"]), ("coop", ["red"]), ("duet", ["red", "blue"])]
)
def test_the_game_starts_once_the_modes_seats_are_taken(mode, seats):
    evening = Evening(mode=mode)
    for team in seats:
        assert evening.refused("host", "start") == "not_now"
        evening.sit(team)
    assert evening.do("red", "start").view()["phase"] == "clue"
    assert evening.refused("red", "start") == "not_now"


TURKISH = ["ILIK", "ilik", "ılgın", "İğne", "kapı", *(f"söz{number}" for number in range(20))]


@pytest.mark.parametrize(
    "words", [TURKISH, [*WORDS[:22], "ILIK", "ılık", "ilik", "ﬁn", "fin", "one more"], [*WORDS, "ICE", "ice"]]
)
def test_the_reader_the_room_and_the_deck_agree_on_which_words_are_the_same(words):
    previewed = list(read_list("\n".join(words).encode()).words)
    evening = Evening(words=previewed)
    assert evening.view()["own_words"] == len(previewed) >= 25
    assert board(evening) | board(evening.next_game()) == set(previewed)


def test_turkish_has_two_letters_i():
    assert board(Evening(words=TURKISH)) == set(TURKISH)


def test_clearing_a_teams_name_gives_each_reader_their_own_word_again():
    evening = Evening(team_names={"red": "Füchse"})
    assert configured(evening, team_names={"red": None})["team_names"]["red"] is None
    assert refusal(evening.do, "host", "start").sentence.say("de").count("Rot") == 1


def test_a_team_can_be_called_red_but_not_what_any_reader_calls_the_other():
    evening = Evening(team_names={"red": "Red"})
    assert " Red " in refusal(evening.do, "host", "start").sentence.say("de")
    for name in ("Blue", "blau"):
        assert evening.refused("host", "configure", settings={"team_names": {"red": name}}) == "invalid"
    assert configured(evening, team_names={"red": "Blue", "blue": "Red"})["team_names"]["red"] == "Blue"
