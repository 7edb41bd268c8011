"""Seats, players, series and clock. Commands go in and views come out, with time and chance as arguments."""
