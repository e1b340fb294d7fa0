"""Playing in a host's room: joining it, its lobby and standings, and its boards."""
