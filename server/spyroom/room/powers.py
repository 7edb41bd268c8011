"""Who may do what. Commands are checked against this, and each screen is told its own powers from it."""

from typing import Literal

from spyroom.refusal import Refusal
from spyroom.room.actors import Actor
from spyroom.room.public import Public

Power = Literal[
    "play",
    "choose",
    "point",
    "guess",
    "hold_seat",
    "add_photos",
    "run",
    "manage",
    "assign_seats",
    "name_lead",
    "take_lead",
    "undo_alone",
    "supervise",
    "delete_room",
]


def powers(room: Public, actor: Actor) -> list[Power]:
    person, host, seated = actor.person, actor.role == "host", actor.seat is not None
    leads = person is not None and person.id == room.lead
    supervised, table = room.settings.supervised, host or leads or seated
    # With the host away, supervision must not lock everybody out.
    strict = supervised and not room.unattended
    guesser = person is not None and not seated and not person.seen_key
    manages = host or leads or (seated and not strict)
    held: dict[Power, bool] = {
        "play": person is not None,
        "choose": person is not None and (leads or not strict),
        "point": guesser,
        "guess": host or seated or (guesser and (leads or not supervised)),
        "hold_seat": seated,
        "add_photos": manages or (person is not None and not strict),
        "run": table,
        "manage": manages,
        "assign_seats": manages and (seated or not room.key_is_secret or (host and not _is_passed(room))),
        "name_lead": host or (table and not supervised),
        "take_lead": person is not None and not (room.lead or room.play or supervised),
        "undo_alone": supervised and (host or leads),
        "supervise": host,
        "delete_room": host or leads,
    }
    return [power for power, has in held.items() if has]


def expect(room: Public, actor: Actor, *any_of: Power) -> None:
    held = powers(room, actor)
    if not any(power in held for power in any_of):
        raise Refusal("forbidden", _why_not(room, actor, any_of[0], held))


def _is_passed(room: Public) -> bool:
    """The host's device is then in the guessers' hands, and they must not hand themselves the key."""
    return any(seat.device == "passed" for seat in room.seats.values())


def _why_not(room: Public, actor: Actor, power: Power, held: list[Power]) -> str:
    match power:
        case "hold_seat":
            return "door.spymaster_only"
        case "delete_room":
            return "door.host_or_lead"
        case "supervise":
            return "door.host_only"
        case "point" if actor.role != "operative":
            return "door.operative_only"
        case "point" | "guess":
            return "door.seen_key" if actor.person and actor.person.seen_key else "door.only_point"
        case "play" | "choose" if actor.person is None:
            return "door.player_only"
        case "assign_seats" if "manage" in held:
            return "seats.key_is_running"
    return "door.supervised" if room.settings.supervised else "door.table_only"
