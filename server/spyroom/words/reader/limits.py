"""How large a list may be, and how small."""

MAX_BYTES = 1_048_576
MAX_WORDS = 10_000
MAX_LENGTH = 40
MAX_BACK = 120
MAX_PARTS = 200
MAX_DEPTH = 32
BOARD = 25
