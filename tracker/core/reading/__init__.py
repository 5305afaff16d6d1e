"""Reading files as people really write them. `files` is the front door for every game."""
