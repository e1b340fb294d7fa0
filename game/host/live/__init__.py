"""The streams. All of it runs on the event loop."""
