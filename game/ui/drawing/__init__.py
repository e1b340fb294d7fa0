"""Turning sprites and text into pixels."""
