"""The referee's accuracy, false alarms, speed and cost of loading: python -m bench.referee

The false alarms need Debian's scowl, whose commonest words stand in for ordinary clues.
With --pairs or --words it measures only those files, and needs no scowl.
"""

import argparse
import asyncio
import multiprocessing
import random
import statistics
import string
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import psutil

from spyroom import bundled
from spyroom.referee import judge, languages_of, load
from spyroom.referee.bundled_data import lines
from spyroom.words.banks import bundled_banks
from tests.referee.labelled import relatives, verdicts

SCOWL = Path("/usr/share/dict/scowl")
chance = random.Random(1)


def banks() -> dict[str, list[str]]:
    """The words of one bank in each language: the classic one, or else the largest."""
    found = bundled_banks(bundled.WORDBANKS).values()
    ranked = sorted(found, key=lambda bank: (bank.id == "classic", len(bank.words)))
    return {bank.language: [word.upper() for word in bank.words] for bank in ranked}


def ordinary_words() -> list[str]:
    lists = (SCOWL / f"english-words.{size}" for size in (10, 20, 35))
    return [word for path in lists for word in path.read_text(encoding="utf-8").split() if word.isalpha()]


def shares(counts: Counter[str]) -> str:
    kinds = ("illegal", "doubtful", "legal")
    return ", ".join(f"{kind} {counts[kind]} ({counts[kind] / counts.total():.1%})" for kind in kinds)


def timed(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return 1000 * (time.perf_counter() - start)


def spread(times: Sequence[float]) -> str:
    marks = statistics.quantiles(times, n=100, method="inclusive")
    return f"median {marks[49]:.2f} ms, 99th percentile {marks[98]:.2f} ms, longest {max(times):.2f} ms"


def accuracy() -> None:
    for held_out, name in ((True, "held out"), (False, "tuned on")):
        for label in ("illegal", "legal"):
            print(f"{name}, labelled {label}: {shares(verdicts(label, held_out=held_out))}")
    for kind in ("inflected", "derived", "unrelated"):
        stopped(kind, relatives(kind))


def stopped(name: str, pairs: Sequence[Sequence[str]]) -> None:
    for code in sorted({pair[0] for pair in pairs}):
        counts = Counter[str](judge(clue, [card], [code]).verdict for its, card, clue in pairs if its == code)
        share = 1 - counts["legal"] / counts.total()
        print(f"{name}, {code}: stopped {share:.1%} of {counts.total()}; {shares(counts)}")


def interruptions(path: Path) -> None:
    """The commonest 200 words are mostly grammar. A language without a bank plays with the next 3,000."""
    code = path.stem
    own = random.Random(1)
    clues = [word for word in path.read_text(encoding="utf-8").split() if word[0].isalpha()][200:10_200]
    bank = banks().get(code)
    load([code])
    counts: Counter[str] = Counter()
    times = []
    for _ in range(250):
        board = own.sample(bank or clues[:3000], 25)
        for clue in own.sample(clues, 40):
            times.append(timed(partial(judge, clue, board, [code])))
            found = judge(clue, board, [code])
            if not found.visible:
                counts["legal" if found.reason.key == "referee.character" else found.verdict] += 1
    print(f"ordinary clues, {code}, {'bank' if bank else 'no bank'}: {shares(counts)}; {spread(times)}")


def ordinary_play() -> None:
    for code, bank in sorted(banks().items()):
        clues = ordinary_words() if code == "en" else bank
        load([code])
        counts: Counter[str] = Counter()
        times = []
        for _ in range(500):
            board = chance.sample(bank, 25)
            for clue in (clue for clue in chance.sample(clues, 20) if clue.upper() not in board):
                times.append(timed(partial(judge, clue, board, [code])))
                counts[judge(clue, board, [code]).verdict] += 1
        print(f"random clues, {code}: {shares(counts)}; {spread(times)}")


def never_seen() -> None:
    def letters(count: int) -> str:
        return "".join(chance.choices(string.ascii_lowercase, k=count))

    shapes: dict[str, Callable[[], str]] = {
        "20 letters": lambda: letters(20),
        "40 letters": lambda: letters(40),
        "phrases of 7 words": lambda: " ".join(letters(size) for size in (4, 5, 5, 5, 5, 5, 5)),
    }
    for languages in (["en"], ["de"], ["en", "de", "es", "fr"]):
        load(languages)
        for name, word in shapes.items():
            checks = (partial(judge, word(), [word() for _ in range(25)], languages) for _ in range(200))
            print(f"never seen, {'+'.join(languages)}, {name}: {spread([timed(check) for check in checks])}")


def recognition() -> None:
    for code, bank in sorted(banks().items()):
        guesses = [languages_of(chance.sample(bank, 25)) for _ in range(40)]
        first = sum(got[:1] == (code,) for got in guesses)
        among = sum(code in got for got in guesses)
        print(f"languages_of, 40 boards in {code}: first {first}, among the answers {among}")
    words = chance.sample(ordinary_words(), 10_000)
    took, pause = asyncio.run(watch(lambda: languages_of(words)))
    print(f"languages_of, 10,000 words: {took:.0f} ms, longest loop pause {pause:.0f} ms")


async def watch(work: Callable[[], object]) -> tuple[float, float]:
    """How long the work takes in a thread, and the longest that the event loop waits meanwhile."""
    task = asyncio.ensure_future(asyncio.to_thread(timed, work))
    longest = 0.0
    while not task.done():
        start = time.perf_counter()
        await asyncio.sleep(0.001)
        longest = max(longest, 1000 * (time.perf_counter() - start))
    return task.result(), longest


def loading(code: str) -> None:
    before = psutil.Process().memory_info().rss
    took, pause = asyncio.run(watch(lambda: load([code])))
    grown = (psutil.Process().memory_info().rss - before) / 1e6
    print(f"load {code}: {took:.0f} ms, longest loop pause {pause:.0f} ms, {grown:.0f} MB", flush=True)


def every_language() -> None:
    codes = [line.partition(" ")[0] for line in lines("trigrams")]
    before = psutil.Process().memory_info().rss
    sizes = []
    with ThreadPoolExecutor(1) as thread:
        for code in codes:
            thread.submit(load, [code]).result()
            sizes.append((psutil.Process().memory_info().rss - before) / 1e6)
    print(f"load all {len(codes)} languages: at most {max(sizes):.0f} MB, at the end {sizes[-1]:.0f} MB")


def in_fresh_process(work: Callable[[], None]) -> None:
    fresh = multiprocessing.get_context("spawn").Process(target=work)
    fresh.start()
    fresh.join()


def everything() -> None:
    if not SCOWL.is_dir():
        sys.exit("This needs SCOWL's word lists. Try: sudo apt-get install scowl")
    for code in ("en", "de", "es", "fr", "ru", "tr", "pl", "fi"):
        in_fresh_process(partial(loading, code))
    in_fresh_process(every_language)
    accuracy()
    ordinary_play()
    never_seen()
    recognition()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--pairs", type=Path, nargs="+", default=[], help="a header, then language, card and clue, with tabs"
    )
    parser.add_argument(
        "--words",
        type=Path,
        nargs="+",
        default=[],
        help="such as pl.txt: a language's words, commonest first",
    )
    given = parser.parse_args()
    for path in given.pairs:
        stopped(path.stem, [row.split("\t") for row in path.read_text(encoding="utf-8").splitlines()[1:]])
    for path in given.words:
        interruptions(path)
    if not given.pairs and not given.words:
        everything()
