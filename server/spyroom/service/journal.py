"""One line in the host's log for each thing of note that happens to a room."""

import logging

from spyroom.room.room import Room

log = logging.getLogger("spyroom")


def record(before: Room, after: Room) -> None:
    if after.announcements is not before.announcements:
        last = before.announcements[-1].id if before.announcements else 0
        for news in after.announcements:
            if news.id > last:
                details = [news.team, news.name and repr(news.name)]
                log.info("%s %s", after.code, " ".join(filter(None, [news.kind.replace("_", " "), *details])))
    if len(after.players) > len(before.players):
        log.info("%s joined by %r", after.code, after.players[-1].name)
    if after.table and not before.table:
        log.info("%s dealt %s", after.code, after.settings.mode)
    if after.table and (result := after.table.result) and before.phase != "over":
        log.info("%s game over: winner %s, reason %s", after.code, result.winner, result.reason)
