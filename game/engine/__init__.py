"""What every puzzle shares: marks, faults, steps, the technique ladder and the protocols."""
