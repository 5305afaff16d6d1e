"""The parts of the Table page that games with turns share."""
