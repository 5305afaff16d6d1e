"""Acts, scenes and clocks while they are played, and what the logs tell of them afterwards."""
