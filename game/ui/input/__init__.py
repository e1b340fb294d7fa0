"""Devices, translated at the edge into pointers, commands and text."""
