"""Notes that stay short however much there is to report."""

from collections.abc import Sequence

from spyroom.sentences import Sentence
from spyroom.words.reader.entries import clean
from spyroom.words.reader.limits import MAX_LENGTH

_EXAMPLES = 5


def note(key: str, cases: Sequence[str], **details: object) -> list[Sentence]:
    """One note with the number of cases and the first few, or none if there are no cases."""
    if not cases:
        return []
    different = list(dict.fromkeys(cases))
    examples = [f"“{shorten(clean(case))}”" for case in different[:_EXAMPLES]]
    more = ["…"] if len(different) > _EXAMPLES else []
    return [Sentence(f"lists.{key}", count=len(cases), examples=", ".join(examples + more), **details)]


def shorten(text: str, length: int = MAX_LENGTH) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"
