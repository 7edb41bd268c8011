"""How a room is found and got into: its code, its invitation, knocks and the screens that were let in."""
