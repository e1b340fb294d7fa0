"""Whole sentences, their translations, and where a line may break."""
