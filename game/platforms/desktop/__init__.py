"""A pygame window, with threads and a child process behind it."""
