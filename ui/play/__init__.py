"""The parts of a fight that games share: dice entry, the drafted action, turns and cards."""
