"""A room's way through the Duet missions."""

from spyroom.games.teams.rules.board import Board
from spyroom.games.teams.rules.missions import FIRST_MISSION, MISSIONS
from spyroom.room.record.state import Attempts, Campaign
from spyroom.values import replace


def after(progress: Campaign, mission: str, board: Board) -> Campaign:
    before = progress.missions.get(mission, Attempts())
    attempts = replace(before, tries=before.tries + 1)
    is_won = board.result and board.result.winner == "all"
    if is_won:
        attempts = replace(attempts, best=min(board.clues_given, before.best or board.clues_given))
    return Campaign(progress.missions | {mission: attempts}, progress.streak + 1 if is_won else 0)


def won(progress: Campaign) -> list[str]:
    return [
        name for name in MISSIONS if name in progress.missions and progress.missions[name].best is not None
    ]


def open_missions(progress: Campaign) -> list[str]:
    """Those that have been won stay open."""
    reached = {FIRST_MISSION}.union(*(MISSIONS[name].opens for name in won(progress)))
    return [name for name in MISSIONS if name in reached]


def newly_open(before: Campaign, now: Campaign) -> tuple[str, ...]:
    was_open = open_missions(before)
    return tuple(name for name in open_missions(now) if name not in was_open)


def still_to_win(progress: Campaign) -> list[str]:
    """Of those that are open, the easiest first."""
    done = won(progress)
    return [name for name in open_missions(progress) if name not in done]
