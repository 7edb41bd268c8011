"""What a role alone does not settle: who may come in, be whom, sit where, and answer which request."""

from spyroom.cards import Team
from spyroom.refusal import Refusal
from spyroom.room.authority.actors import Actor, insider
from spyroom.room.authority.powers import expect, is_passed, powers
from spyroom.room.cards.state import Photo
from spyroom.room.door.state import Request
from spyroom.room.people.state import Person
from spyroom.room.shows.state import Podium, Replay
from spyroom.room.state.credentials import Digest
from spyroom.room.state.public import Public
from spyroom.room.state.room import Connected, Room

STILL_CONNECTED_SECONDS = 15
KEY_GUARDED_SECONDS = 120


def expect_may_enter(public: Public, actor: Actor) -> None:
    if public.closed and not actor.admitted_as:
        raise Refusal("forbidden", "door.closed")


def expect_not_removed(public: Public, actor: Actor, earlier: Person | None) -> None:
    """A removed pupil's phone needs letting in."""
    if earlier and earlier.presence == "erased" and not actor.admitted_as:
        raise Refusal("forbidden", "school.removed")


def expect_may_become(public: Public, actor: Actor, person: Person, earlier: Person | None) -> None:
    """Without asking. Their own token proves who they are, and most people are taken at their word."""
    if actor.id == person.id:
        return
    expect_not_removed(public, actor, person)
    if public.seat_of(person):
        raise Refusal("forbidden", "people.holds_seat", name=person.name)
    if public.lead == person.id:
        raise Refusal("forbidden", "people.leads", name=person.name)
    expect_knows_no_more(public, earlier, person)
    # Whoever has gone needs no more than if they typed their name. Nobody can type a code name.
    in_use = person.presence == "here" or person.code_name
    if in_use and public.has_hand(person):
        raise Refusal("forbidden", "people.has_hand", name=person.name)
    knocked = actor.admitted_as and not person.code_name and public.named(actor.admitted_as) == person
    vouched = knocked or "manage" in powers(public, actor)
    if (public.closed or (in_use and public.settings.supervised)) and not vouched:
        raise Refusal("forbidden", "people.needs_admission", name=person.name)


def may_be_let_back(room: Room, pupil: Person, connected: Connected) -> bool:
    """Along with the whole class. It takes nothing from a device in use, and never the teacher's place."""
    in_use = pupil.presence == "here" and room.access.phone_of(pupil.id) in connected
    return pupil.code_name and not (in_use or room.public.lead == pupil.id or room.public.seat_of(pupil))


def expect_knows_no_more(public: Public, earlier: Person | None, person: Person) -> None:
    """A phone that has shown a key does not become somebody who guesses at it."""
    unseen = set(earlier.saw if earlier else ()) - set(person.saw)
    if unseen and (public.mode.seats_guess or not person.saw):
        raise Refusal("forbidden", "door.seen_key")


def expect_may_open(public: Public, team: Team, actor: Actor, *, lent: bool) -> None:
    """A held seat without a PIN opens on its holder's phone.

    A guest's is never dealt like that, and so may be given its PIN on any of the room's devices."""
    holder = public.holder(team)
    if holder is None or public.seats[team].has_pin or actor.id == holder.id:
        return
    if not (holder.guest and (lent or not public.settings.pins) and actor.role != "watcher"):
        raise Refusal("forbidden", "seats.kept_for", name=holder.name)


def expect_may_lend(public: Public, team: Team, actor: Actor, person: Person) -> None:
    if actor.role == "watcher" or not (person.guest or public.seats[team].offered == person.id):
        raise Refusal("forbidden", "seats.not_offered", name=person.name)


def is_wanted(public: Public, team: Team, actor: Actor, sitter: Person) -> bool:
    """Whether the table has asked them to sit there. A PIN that it has set asks whoever is told it."""
    seat = public.seats[team]
    asked = sitter.id in (seat.holder, seat.offered) or (seat.has_pin and not seat.holder)
    return asked or "assign_seats" in powers(public, actor)


def expect_may_sit(public: Public, team: Team, actor: Actor, sitter: Person) -> None:
    if public.mode.seats_guess and public.key_is_secret and set(sitter.saw) - {team}:
        raise Refusal("forbidden", "seats.saw_other_side", name=sitter.name)
    guest = next((each for each in (public.holder(team), sitter) if each and each.guest), None)
    if guest and not public.settings.pins and actor.role != "host":
        raise Refusal("forbidden", "seats.host_opens", name=guest.name)
    # Or a guesser could choose a guest's PIN, and look at the key in their name.
    guarded = public.settings.supervised or (public.key_is_secret and public.needs_pin(sitter))
    if guarded and not is_wanted(public, team, actor, sitter):
        raise Refusal("forbidden", "seats.not_offered", name=sitter.name)


def expect_may_name_lead(public: Public, actor: Actor, player_id: str | None) -> None:
    if player_id is not None and player_id == actor.id:
        expect(public, actor, "name_lead", "take_lead")
    elif not (player_id is None and actor.id and actor.id == public.lead):
        expect(public, actor, "name_lead")


def expect_may_ask_for_lead(public: Public) -> None:
    if public.settings.supervised:
        raise Refusal("forbidden", "door.supervised")


def expect_may_name_hosts(public: Public, actor: Actor) -> None:
    """Another host would give the guessers of a passed device the key."""
    expect(public, actor, "supervise")
    expect(public, actor, "assign_seats")


def expect_may_interrupt_show(public: Public, actor: Actor) -> None:
    if isinstance(public.show, Replay | Podium):
        expect(public, actor, "run")


def may_destroy(actor: Actor, maker: Digest | None) -> bool:
    """Only a host, or the device that made it, since a name is taken on trust."""
    return actor.role == "host" or (maker is not None and actor.device == maker)


def expect_may_delete_list(actor: Actor, maker: Digest | None) -> None:
    if not may_destroy(actor, maker):
        raise Refusal("forbidden", "shelf.not_maker")


def may_remove_photo(public: Public, actor: Actor, photo: Photo) -> bool:
    return may_destroy(actor, photo.maker) and "add_photos" in powers(public, actor)


def expect_may_remove_photo(public: Public, actor: Actor, photo: Photo) -> None:
    if not may_remove_photo(public, actor, photo):
        raise Refusal("forbidden", "door.supervised" if public.settings.supervised else "photos.not_maker")


def may_change_photo(public: Public, actor: Actor, photo: Photo) -> bool:
    held = powers(public, actor)
    return "manage" in held or ("add_photos" in held and actor.id == photo.by)


def expect_may_change_photo(public: Public, actor: Actor, photo: Photo) -> None:
    if not may_change_photo(public, actor, photo):
        raise Refusal("forbidden", "door.supervised" if public.settings.supervised else "photos.not_yours")


def may_refuse(public: Public, actor: Actor, comeback: Request) -> bool:
    return actor.id == comeback.person or "run" in powers(public, actor)


def may_agree(public: Public, actor: Actor, comeback: Request) -> bool:
    """A host or another spymaster. For somebody who holds nothing, the lead too."""
    person = public.people[comeback.person or ""]
    if "manage" not in powers(public, actor) or (actor.id and actor.id in (comeback.asker, person.id)):
        return False
    if actor.role == "host":
        return not is_passed(public, actor)
    return bool(actor.seat) or not public.seat_of(person)


def expect_may_answer(public: Public, actor: Actor, comeback: Request, *, agree: bool) -> None:
    if not (may_agree if agree else may_refuse)(public, actor, comeback):
        raise Refusal("forbidden", "people.others_answer")


def silence_agrees(room: Room, comeback: Request, connected: Connected, now: float) -> bool:
    """Only if somebody is there to refuse, and no running key or hand is taken from a phone in use."""
    public = room.public
    asker = room.access.askers[comeback.id]
    if public.closed or public.settings.supervised:
        return False
    others = [
        (actor, now - at)
        for token, at in connected.items()
        if token not in (asker.token, asker.shown) and (actor := insider(room, token))
    ]
    person = public.people[comeback.person or ""]
    has_key = (public.key_is_secret and public.seat_of(person)) or public.has_hand(person)
    if has_key and any(actor.id == comeback.person and ago < KEY_GUARDED_SECONDS for actor, ago in others):
        return False
    return any(
        ago < STILL_CONNECTED_SECONDS and may_refuse(public, actor, comeback)
        for actor, ago in others
        if actor.id is None or actor.id != comeback.asker
    )
