"""What each role may do. Commands are checked against this, and each screen is told its own powers."""

from typing import Literal

from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor
from spyroom.room.state.public import Public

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
    "answer_knock",
    "read_report",
    "amend",
]


def powers(public: Public, actor: Actor) -> list[Power]:
    person = actor.person
    host = actor.role == "host"
    seated = actor.seat is not None
    leads = person is not None and person.id == public.lead
    supervised = public.settings.supervised
    trusted = person is not None and (leads or not supervised)
    table = host or leads or (seated and trusted)
    guesser = person is not None and not seated and not person.saw
    # Whoever guesses must not hand themselves the key.
    guesses_too = not seated and (not host or is_passed(public, actor))
    held: dict[Power, bool] = {
        "play": person is not None,
        "choose": trusted,
        "point": guesser,
        "guess": host
        or (trusted and (seated or guesser))
        or (guesser and bool(public.play and public.play.is_voted)),
        "hold_seat": seated,
        "add_photos": host or trusted,
        "run": table,
        "manage": table,
        "assign_seats": table and not (guesses_too and public.key_is_secret),
        "name_lead": host or (table and not supervised),
        "take_lead": person is not None and not (public.lead or supervised) and public.between_games,
        "undo_alone": supervised and table,
        "supervise": host,
        "delete_room": host,
        "answer_knock": table or (trusted and not public.closed),
        "read_report": host or (person is not None and person.id == public.trusted_lead),
        "amend": may_amend(public, actor),
    }
    return [power for power, has in held.items() if has]


def may_amend(public: Public, actor: Actor) -> bool:
    """A host or a teacher. Anybody else may be a guest who has found the lead or a seat free."""
    return actor.role == "host" or (actor.id is not None and actor.id == public.teacher)


def expect(public: Public, actor: Actor, *any_of: Power) -> None:
    held = powers(public, actor)
    if set(held).isdisjoint(any_of):
        raise Refusal("forbidden", _why_not(public, actor, any_of[0], held))


def is_passed(public: Public, host: Actor) -> bool:
    """Whether this host's device goes round the table."""
    return host.passed and (
        any(seat.shared for seat in public.seats.values()) or any(each.guest for each in public.players)
    )


def _why_not(public: Public, actor: Actor, power: Power, held: list[Power]) -> str:
    match power:
        case "hold_seat":
            return "door.spymaster_only"
        case "delete_room" | "supervise" | "read_report" | "amend":
            return "door.host_only"
        case "point" if actor.role != "operative":
            return "door.operative_only"
        case "point" | "guess" if not actor.seat:
            return "door.seen_key" if actor.person and actor.person.saw else "door.only_point"
        case "play" | "choose" if actor.person is None:
            return "door.player_only"
        case "assign_seats" if "manage" in held:
            return "seats.key_is_running"
    return "door.supervised" if public.settings.supervised else "door.table_only"
