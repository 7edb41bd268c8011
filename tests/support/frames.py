"""What goes down a socket, without a socket, and how a program reads it."""

import json

import jsonpatch

from spyroom.service.frames import view_frames
from spyroom.service.screens import Screen


def patching(token):
    screen = Screen(token, "")
    screen.takes_patches = True
    return screen


def show(room, screens, now=0):
    for screen, frame in zip(screens, view_frames(room, screens, now, "build"), strict=True):
        screen.show(frame)


def taken(screen):
    """The text that is waiting for this screen."""
    try:
        screen.next_frame().send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("Nothing is waiting")


def on_the_wire(token, *rooms):
    """What two sockets are sent as the room changes: one that takes patches, and one that does not."""
    screens, texts = [patching(token), Screen(token, "")], []
    for room in rooms:
        show(room, screens)
        texts += map(taken, screens)
    return texts


def view_frames_in(texts):
    """One socket's view frames, with its patches applied by a library that is not ours."""
    frame = None
    for message in map(json.loads, texts):
        if message["type"] in ("view", "patch"):
            frame = message if message["type"] == "view" else jsonpatch.apply_patch(frame, message["patch"])
            yield frame
