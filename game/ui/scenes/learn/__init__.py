"""Lessons, rules and drills."""
