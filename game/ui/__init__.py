"""The game as a player meets it, on any platform: input in, frames out."""
