"""The Duet campaign: a map of missions, on which a win opens the neighbours."""

from spyroom.values import Frozen


class Mission(Frozen):
    tokens: int
    mistakes: int
    place: tuple[int, int]
    """On the map: how far along the journey, and how far across it."""
    opens: tuple[str, ...]


# The journey grows harder as it goes. One shore asks for care, with many turns and few mistakes, and the
# other for daring, with few turns that may all go wrong. Names and stories are in the catalogues.
_MAP = {
    "station": (11, 11, (0, 1)),
    "cafe": (10, 10, (0, 2)),
    "library": (11, 5, (1, 0)),
    "market": (9, 9, (1, 1)),
    "ferry": (10, 6, (1, 2)),
    "fair": (8, 8, (1, 3)),
    "museum": (11, 2, (2, 0)),
    "opera": (9, 5, (2, 1)),
    "casino": (9, 4, (2, 2)),
    "express": (7, 7, (2, 3)),
    "embassy": (11, 0, (3, 0)),
    "garden": (10, 2, (3, 1)),
    "docks": (8, 4, (3, 2)),
    "roofs": (7, 4, (3, 3)),
    "vault": (10, 0, (4, 0)),
    "clock": (9, 1, (4, 1)),
    "pass": (8, 2, (4, 2)),
    "airship": (6, 6, (4, 3)),
    "beacon": (8, 0, (5, 1)),
    "bridge": (6, 2, (5, 2)),
}


def _neighbours(place: tuple[int, int]) -> tuple[str, ...]:
    along, across = place
    return tuple(name for name, (*_, (x, y)) in _MAP.items() if abs(x - along) + abs(y - across) == 1)


MISSIONS = {
    name: Mission(tokens, mistakes, place, _neighbours(place))
    for name, (tokens, mistakes, place) in _MAP.items()
}
FIRST_MISSION = next(iter(MISSIONS))
