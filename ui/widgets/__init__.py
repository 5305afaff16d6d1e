"""The parts that pages and games build from."""
