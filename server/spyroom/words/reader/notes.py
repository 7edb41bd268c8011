"""Notes that stay short however much there is to report."""

from collections.abc import Sequence
from itertools import islice

from spyroom.sentences import Sentence
from spyroom.words.reader.entries import clean
from spyroom.words.reader.limits import MAX_LENGTH

_EXAMPLES = 5
_KNOWN_CASES = 200


class Note(Sentence):
    """Says how many cases there are and names the first few, but knows them all."""

    def __init__(self, topic: str, cases: Sequence[str], **details: object) -> None:
        self.topic = topic
        self.cases = [clean(case) for case in islice(dict.fromkeys(cases), _KNOWN_CASES)]
        examples = [f"“{shorten(case)}”" for case in self.cases[:_EXAMPLES]]
        more = ["…"] if len(self.cases) > _EXAMPLES else []
        super().__init__(f"lists.{topic}", count=len(cases), examples=", ".join(examples + more), **details)


def note(topic: str, cases: Sequence[str], **details: object) -> list[Sentence]:
    return [Note(topic, cases, **details)] if cases else []


def shorten(text: str, length: int = MAX_LENGTH) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"
