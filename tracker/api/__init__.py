"""What a game supplies to the shared code, and its optional abilities."""
