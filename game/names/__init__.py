"""What a name may hold, and which names a venue refuses."""
