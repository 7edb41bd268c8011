"""The lists that are saved with a room, so that they outlast the browser that made them."""

from itertools import accumulate
from typing import Annotated, Literal
from zlib import crc32

from pydantic import Field

from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.authority.cases import expect_may_delete_list, may_destroy
from spyroom.room.cards.state import OwnList, Replaced, SavedList, Shelf
from spyroom.room.command import Brought, Command
from spyroom.room.state.credentials import digest
from spyroom.room.state.fields import MAX_LIST_NAME, ListName
from spyroom.room.state.room import Context, Room
from spyroom.spelling import name_key, numbered
from spyroom.values import replace

MAX_LISTS = 100
MAX_DISCARDED = 20
MAX_WORDS = 30_000
"""In all of a room's saved lists together, and again in those that one device has discarded."""
MAX_REPLACED = 200
MAX_REPLACED_WORDS = 90_000
MAX_GONE = 1000


class SaveList(Command):
    """Store a list with the room. Without `replace`, a name that another list has gets a number."""

    needs = ("manage",)

    type: Literal["save_list"]
    name: ListName
    words: Annotated[list[str], Field(fail_fast=True)]
    backs: dict[str, str] = Field(default_factory=dict)
    replace: bool = False

    @property
    def list_brought(self) -> Brought | None:
        return self.words, self.backs

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        shelf = room.secret.shelf
        new = replace(context.listed.saved, maker=actor.device)
        if not new.words:
            raise Refusal("invalid", "shelf.no_words")
        if self.replace and (name := _saved_as(shelf, self.name)):
            old = shelf.saved[name]
            new = old if old.lines == new.lines else new
            room = _replacing(_with_shelf(room, _taking_out(shelf, name)), actor, name, old, new)
        elif not self.replace and any(
            saved.lines == new.lines and each.startswith(self.name) for each, saved in shelf.saved.items()
        ):
            return room
        lists = room.secret.shelf.saved
        lists = lists | {numbered(self.name, {name_key(each) for each in lists}, MAX_LIST_NAME): new}
        if len(lists) > MAX_LISTS or sum(len(each.words) for each in lists.values()) > MAX_WORDS:
            raise Refusal("room_full", "shelf.room_full", lists=MAX_LISTS, words=MAX_WORDS)
        return _with_shelf(room, replace(room.secret.shelf, saved=lists))


class DeleteList(Command):
    """Delete a saved list, with its earlier versions. For anybody but a host or its device, put it aside."""

    needs = ("manage",)

    type: Literal["delete_list"]
    name: ListName

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        if (name := _saved_as(room.secret.shelf, self.name)) is None:
            return room
        old = room.secret.shelf.saved[name]
        shelf = _taking_out(room.secret.shelf, name)
        if not may_destroy(actor, old.maker):
            return _with_shelf(room, _keeping(shelf, actor, name, old)).announcing("list_deleted")
        versions = [each for each in shelf.replaced if each.lines == old.lines or each.name == name]
        return _with_shelf(room, _without(shelf, actor, versions)).erasing().announcing("list_deleted")


class DeleteReplaced(Command):
    """Delete a replaced list for good. For a host, and the device that made it."""

    needs = ("manage",)

    type: Literal["delete_replaced"]
    id: str

    def obey(self, room: Room, actor: Actor, context: Context) -> Room:
        shelf = room.secret.shelf
        meant = [each for each in shelf.replaced if id_of(each) == self.id]
        if not meant:
            return room
        for each in meant:
            expect_may_delete_list(actor, each.maker)
        return _with_shelf(room, _without(shelf, actor, meant)).erasing().announcing("list_deleted")


def using(room: Room, actor: Actor, new: OwnList) -> Room:
    """As the table's own list."""
    old = room.secret.own_list.saved
    room = _replacing(room, actor, None, old, new.saved)
    return room.with_own_list(replace(new, maker=old.maker if old.lines == new.saved.lines else actor.device))


def checksum(name: str, lines: tuple[str, ...]) -> int:
    return crc32("\n".join([name, *lines]).encode())


def id_of(replaced: Replaced) -> str:
    return digest("\n".join(replaced.lines))


def _replacing(room: Room, actor: Actor, name: str | None, old: SavedList, new: SavedList) -> Room:
    """A list is kept if it loses words or backs, or was another's. The table is told of the first."""
    loses = not set(old.lines) <= {*new.words, *new.lines}
    if loses or (old.lines not in ((), new.lines) and not may_destroy(actor, old.maker)):
        room = _with_shelf(room, _keeping(room.secret.shelf, actor, name, old))
    return room.announcing("list_replaced") if loses else room


def _keeping(shelf: Shelf, actor: Actor, name: str | None, old: SavedList) -> Shelf:
    """Only what this device has discarded itself makes way, so nobody flushes out another's list."""
    own = may_destroy(actor, old.maker)
    lost = Replaced(name, old.words, actor.device if own else old.maker, discarded=own, backs=old.backs)
    lists = [lost, *(each for each in shelf.replaced if each != lost)]
    discarded = [each for each in lists if each.discarded and each.maker == actor.device]
    fitting = sum(total <= MAX_WORDS for total in accumulate(len(each.words) for each in discarded))
    lists = [each for each in lists if each not in discarded[min(fitting, MAX_DISCARDED) :]]
    if len(lists) > MAX_REPLACED or sum(len(each.words) for each in lists) > MAX_REPLACED_WORDS:
        raise Refusal("room_full", "shelf.replaced_full")
    return replace(shelf, replaced=tuple(lists))


def _without(shelf: Shelf, actor: Actor, lists: list[Replaced]) -> Shelf:
    staying = (each for each in shelf.replaced if each not in lists or not may_destroy(actor, each.maker))
    return replace(shelf, replaced=tuple(staying))


def _saved_as(shelf: Shelf, name: str) -> str | None:
    return next((each for each in shelf.saved if name_key(each) == name_key(name)), None)


def _taking_out(shelf: Shelf, name: str) -> Shelf:
    gone = dict.fromkeys([*shelf.gone, checksum(name, shelf.saved[name].lines)])
    saved = {each: kept for each, kept in shelf.saved.items() if each != name}
    return replace(shelf, saved=saved, gone=tuple(gone)[-MAX_GONE:])


def _with_shelf(room: Room, shelf: Shelf) -> Room:
    return room.with_secret(replace(room.secret, shelf=shelf))
