"""The lists that are saved with a room, so that they outlast the browser that made them."""

from itertools import accumulate
from typing import Annotated, Literal

from pydantic import Field

from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.command import Command
from spyroom.room.state.fields import MAX_LIST_NAME, ListName
from spyroom.room.state.room import Context, Room
from spyroom.room.state.secret import Replaced
from spyroom.spelling import name_key, numbered
from spyroom.values import replace

MAX_LISTS = 100
MAX_REPLACED = 20
MAX_WORDS = 30_000
"""In all of a room's saved lists together, and again in its replaced ones."""

Words = tuple[str, ...]


class SaveList(Command):
    """Store a list with the room. Without `replace`, a name that another list has gets a number."""

    needs = ("manage",)

    type: Literal["save_list"]
    name: ListName
    words: Annotated[list[str], Field(fail_fast=True)]
    replace: bool = False

    @property
    def words_brought(self) -> list[str]:
        return self.words

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        lists, words = room.secret.shelf.saved, context.listed.words
        if not words:
            raise Refusal("invalid", "shelf.no_words")
        if self.replace:
            lists, old = _taking_out(lists, self.name)
            room = replacing(room, self.name, old, words)
        elif any(saved == words and each.startswith(self.name) for each, saved in lists.items()):
            return room
        lists = lists | {numbered(self.name, {name_key(each) for each in lists}, MAX_LIST_NAME): words}
        if len(lists) > MAX_LISTS or sum(map(len, lists.values())) > MAX_WORDS:
            raise Refusal("room_full", "shelf.room_full", lists=MAX_LISTS, words=MAX_WORDS)
        return _with_saved(room, lists)


class DeleteList(Command):
    """Delete one of the room's saved lists. Unless a host does it, it stays among the replaced ones."""

    needs = ("manage",)

    type: Literal["delete_list"]
    name: ListName

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        lists, old = _taking_out(room.secret.shelf.saved, self.name)
        if not old:
            return room
        room = room if actor.role == "host" else _keeping(room, Replaced(self.name, old))
        return _with_saved(room, lists).announcing("list_deleted")


def replacing(room: Room, name: str | None, old: Words, new: Words) -> Room:
    """If words are lost, the table is told and the list is kept, so that it can be brought back."""
    if set(old) <= set(new):
        return room
    return _keeping(room, Replaced(name, old)).announcing("list_replaced")


def _keeping(room: Room, lost: Replaced) -> Room:
    shelf = room.secret.shelf
    lists = [lost, *(each for each in shelf.replaced if each.words != lost.words)][:MAX_REPLACED]
    fitting = sum(total <= MAX_WORDS for total in accumulate(len(each.words) for each in lists))
    return room.with_secret(replace(room.secret, shelf=replace(shelf, replaced=tuple(lists[:fitting]))))


def _taking_out(lists: dict[str, Words], name: str) -> tuple[dict[str, Words], Words]:
    others = {each: words for each, words in lists.items() if name_key(each) != name_key(name)}
    return others, next((words for each, words in lists.items() if each not in others), ())


def _with_saved(room: Room, lists: dict[str, Words]) -> Room:
    if lists == room.secret.shelf.saved:
        return room
    return room.with_secret(replace(room.secret, shelf=replace(room.secret.shelf, saved=lists)))
