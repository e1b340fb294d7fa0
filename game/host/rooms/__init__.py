"""The rules of a room. Nothing here knows of a database, a request or the time of day."""
