"""Finds the boards that ship as data: `make collection`."""
