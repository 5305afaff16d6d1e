"""The gallery, portraits and backdrops, as the GM handles them."""
