"""The values that a room is made of."""
