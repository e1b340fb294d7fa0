"""The game's side of a host: a seat in a room, the outbox, and a paired device's syncing."""
