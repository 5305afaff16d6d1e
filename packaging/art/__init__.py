"""The samples' portraits and backdrops. `packaging/draw_art.py` draws them into resources/art."""
