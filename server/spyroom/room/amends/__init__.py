"""Putting right who somebody is and what they have left behind, back to the first evening."""
