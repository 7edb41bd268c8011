"""The team games: classic, co-op and Duet."""
