"""The Prepare page: the library and the prepared encounters."""
