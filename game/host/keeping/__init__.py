"""What the host keeps: rooms, the venue's records, devices and counts. Every call blocks."""
