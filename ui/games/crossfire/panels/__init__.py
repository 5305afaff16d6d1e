"""The panels of Crossfire on the Table page: header, tray and side."""
