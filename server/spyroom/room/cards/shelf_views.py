"""A room's saved and replaced lists, as one device may treat them."""

from typing_extensions import TypedDict

from spyroom.room.authority.actors import Actor
from spyroom.room.authority.cases import may_destroy
from spyroom.room.cards.shelf import checksum, id_of
from spyroom.room.cards.state import Shelf


class SavedList(TypedDict):
    """Unless the caller `may_remove` it, deleting only puts it among the replaced ones."""

    name: str
    words: tuple[str, ...]
    backs: dict[str, str]
    may_remove: bool


class ReplacedList(TypedDict):
    """Without a `name` it was the list in use."""

    id: str
    name: str | None
    words: tuple[str, ...]
    backs: dict[str, str]
    may_remove: bool


class SavedLists(TypedDict):
    """`gone` has the CRC-32 of each saved list that was changed or deleted: its name and cards, as lines."""

    lists: list[SavedList]
    replaced: list[ReplacedList]
    gone: list[int]


def shelf_view(shelf: Shelf, actor: Actor) -> SavedLists:
    replaced: dict[str, ReplacedList] = {}
    for each in shelf.replaced:
        listed = replaced.setdefault(
            list_id := id_of(each),
            {"id": list_id, "name": None, "words": each.words, "backs": each.backs, "may_remove": True},
        )
        listed["name"] = listed["name"] or each.name
        listed["may_remove"] &= may_destroy(actor, each.maker)
    saved = {checksum(name, each.lines) for name, each in shelf.saved.items()}
    gone = {*shelf.gone, *(checksum(each.name, each.lines) for each in shelf.replaced if each.name)}
    return {
        "lists": [
            {
                "name": name,
                "words": each.words,
                "backs": each.backs,
                "may_remove": may_destroy(actor, each.maker),
            }
            for name, each in shelf.saved.items()
        ],
        "replaced": [*replaced.values()],
        "gone": sorted(gone - saved),
    }
