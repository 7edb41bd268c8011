"""A room's way through the Duet missions. A result counts at once, and is kept once it cannot be undone."""

from spyroom.game.missions import FIRST_MISSION, MISSIONS
from spyroom.room.past import Attempts, Campaign
from spyroom.room.public import Public
from spyroom.values import replace


def campaign(room: Public) -> Campaign:
    """With the game on the table, if that is over."""
    kept, play, mission = room.campaign, room.play, room.settings.mission
    if mission is None or play is None or play.board.result is None or play.number is not None:
        return kept
    before, won = kept.missions.get(mission, Attempts()), play.board.result.winner == "all"
    attempts = replace(before, tries=before.tries + 1)
    if won:
        attempts = replace(attempts, best=min(play.board.clues_given, before.best or play.board.clues_given))
    return Campaign(kept.missions | {mission: attempts}, kept.streak + 1 if won else 0)


def won(progress: Campaign) -> list[str]:
    return [
        name for name in MISSIONS if name in progress.missions and progress.missions[name].best is not None
    ]


def open_missions(progress: Campaign) -> list[str]:
    """Those that have been won stay open."""
    reached = {FIRST_MISSION}.union(*(MISSIONS[name].opens for name in won(progress)))
    return [name for name in MISSIONS if name in reached]
