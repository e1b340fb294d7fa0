"""A round: moves, notes, undo, the clock, hints, and making the next board ahead."""
