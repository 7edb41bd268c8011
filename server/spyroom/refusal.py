"""The one way in which Spyroom says no."""

from typing import Literal

from spyroom.sentences import Sentence

Code = Literal[
    "bad_token",
    "wrong_pin",
    "forbidden",
    "private",
    "bad_origin",
    "no_room",
    "not_found",
    "bad_method",
    "stale",
    "not_now",
    "must_guess",
    "card_covered",
    "name_taken",
    "room_full",
    "too_large",
    "invalid",
    "clue_illegal",
    "clue_doubtful",
    "clue_too_high",
    "pin_locked",
    "rate_limited",
    "store_unavailable",
    "room_unreadable",
    "restarting",
]


class Refusal(Exception):
    """A code for programs, and the key and details of a sentence that tells a player what to do."""

    def __init__(self, code: Code, key: str, **details: object) -> None:
        super().__init__(code, key)
        self.code: Code = code
        self.sentence = Sentence(key, **details)
