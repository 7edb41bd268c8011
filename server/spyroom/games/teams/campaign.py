"""The missions, and how far a room has come."""

from typing_extensions import TypedDict

from spyroom.games.teams.rules.missions import MISSIONS
from spyroom.games.teams.rules.progress import open_missions, still_to_win, won
from spyroom.games.teams.state import TeamPlay
from spyroom.room.state.public import Public
from spyroom.sentences import Sentence


class MissionView(TypedDict):
    """`place` is on the map: how far along the journey, and how far across it."""

    id: str
    name: str
    story: str
    tokens: int
    mistakes: int
    opens: tuple[str, ...]
    place: list[int]


class AttemptsView(TypedDict):
    """`best` is the fewest clues of a win."""

    tries: int
    best: int | None


class CampaignView(TypedDict):
    """`attempts` is by mission, and only in the lobby.

    Once a mission has been won, `opened` has those that this has opened, and `next` is one to go on with."""

    won: list[str]
    open: list[str]
    opened: tuple[str, ...]
    next: str | None
    streak: int
    attempts: dict[str, AttemptsView]


def mission_views(language: str) -> list[MissionView]:
    return [
        {
            "id": name,
            "name": Sentence(f"mission.{name}").say(language),
            "story": Sentence(f"mission.{name}.story").say(language),
            "tokens": mission.tokens,
            "mistakes": mission.mistakes,
            "opens": mission.opens,
            "place": list(mission.place),
        }
        for name, mission in MISSIONS.items()
    ]


def campaign_view(public: Public) -> CampaignView:
    progress = public.scores.campaign
    tried = {} if public.in_game else progress.missions
    play = public.playing(TeamPlay)
    opened = play.opened if play else ()
    is_won = play and public.settings.mission and play.board.result and play.board.result.winner == "all"
    return {
        "won": won(progress),
        "open": open_missions(progress),
        "opened": opened,
        "next": next(iter(opened or still_to_win(progress)), None) if is_won else None,
        "streak": progress.streak,
        "attempts": {name: {"tries": each.tries, "best": each.best} for name, each in tried.items()},
    }
