"""Opening a room."""

from spyroom.room.authority.actors import identify
from spyroom.room.door.state import FIRST_HOST, Access, Bearer, Screen
from spyroom.room.people import attendance
from spyroom.room.settings.changing import SettingsChange
from spyroom.room.settings.choices import configure
from spyroom.room.settings.state import Settings
from spyroom.room.state.credentials import Digest
from spyroom.room.state.public import Public
from spyroom.room.state.room import Context, Room
from spyroom.room.state.secret import Secret
from spyroom.sentences import FALLBACK, LANGUAGES, catalogue


def open_room(host: Digest, settings: SettingsChange, context: Context) -> Room:
    """It has no code yet."""
    access = Access(
        door_key=context.chance.randbytes(16).hex(),
        tokens={host: Bearer(FIRST_HOST)},
        screens={FIRST_HOST: Screen(host=True)},
    )
    # A page opens a room with its own language's bank.
    spoken = (code for code in LANGUAGES if catalogue(code).bank in settings.get("banks", ()))
    public = Public(settings=Settings(mode=context.games.usual_mode, language=next(spoken, FALLBACK)))
    blank = attendance.see_act(Room("", public, Secret(access)), host, context.now)
    return configure(blank, identify(blank, host), settings, context)
