"""The size of a board, and how many cards of each kind its key has."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Layout:
    columns: int
    rows: int
    starter: int
    other_team: int
    bystanders: int
    assassins: int

    @property
    def size(self) -> int:
        return self.columns * self.rows


FULL = Layout(columns=5, rows=5, starter=9, other_team=8, bystanders=7, assassins=1)
