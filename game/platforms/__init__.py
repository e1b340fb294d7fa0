"""The front ends: a screen, raw input, sound, a clock and background work."""
