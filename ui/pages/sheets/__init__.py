"""The forms that open in the drawer."""
