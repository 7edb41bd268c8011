"""One line in the host's log for each thing of note that happens to a room."""

import logging

from spyroom.room.state.public import Public

log = logging.getLogger("spyroom")


def record(code: str, before: Public, after: Public) -> None:
    for news in after.announcements:
        if news.id >= before.next_news and news.kind != "game_dealt":
            details = [news.team, news.name and repr(news.name), news.by and f"by {news.by!r}"]
            log.info("%s %s", code, " ".join(filter(None, [news.kind.replace("_", " "), *details])))
    if after.people is not before.people:
        present = {person.id for person in before.players}
        for person in after.players:
            if person.id not in present:
                log.info("%s joined by %r", code, person.name)
    if after.in_game and not before.in_game:
        log.info("%s dealt %s", code, after.mode.name)
    if after.play and (summary := after.play.summary) and before.phase != "over":
        log.info("%s game over: %s", code, summary)
