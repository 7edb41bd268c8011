"""A room's rules. Commands go in and views come out, with time and chance as arguments."""
