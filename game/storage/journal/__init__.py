"""The two files that keep records through any crash, and mend each other."""
