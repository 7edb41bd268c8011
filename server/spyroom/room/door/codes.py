"""Room codes: short enough to read from the sofa, and never a word."""

import re
from random import Random

from spyroom.refusal import Refusal

MIN_LENGTH = 4
MAX_LENGTH = 12

CONSONANTS = "BCDFGHJKLMNPQRSTVWXZ"
# Some words survive the loss of their vowels.
_READABLE = re.compile("FCK|FKN|FGT|CNT|DCK|SHT|TWT|WNK|WTF|NGR|SLT|BTCH|PRN|CWM|NTH|TSK|CRWT")
_CODE = re.compile(f"[A-Z]{{{MIN_LENGTH},{MAX_LENGTH}}}")


def new_code(length: int, chance: Random) -> str:
    while _READABLE.search(code := "".join(chance.sample(CONSONANTS, length))):
        pass
    return code


def read_code(typed: str) -> str:
    code = typed.strip().upper()
    if not _CODE.fullmatch(code):
        raise no_room()
    return code


def no_room() -> Refusal:
    return Refusal("no_room", "door.no_room")
