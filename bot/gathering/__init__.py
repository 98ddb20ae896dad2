"""Announced evenings: reading their time, telling of them, and keeping to the schedule."""
