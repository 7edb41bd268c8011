"""Persons, their teams, the seats and the lead."""
