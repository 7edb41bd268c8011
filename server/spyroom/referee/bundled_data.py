"""The files in data/, which scripts/build_referee_data.py makes."""

import lzma
from collections.abc import Iterator
from importlib.resources import files


def lines(name: str) -> Iterator[str]:
    """One at a time, so that no single call keeps other threads waiting."""
    with (
        files("spyroom.referee").joinpath(f"data/{name}.txt.xz").open("rb") as packed,
        lzma.open(packed) as text,
    ):
        yield from (line.decode().rstrip("\n") for line in text)
