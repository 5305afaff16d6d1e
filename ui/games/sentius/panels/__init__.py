"""The panels of Sentius on the Table page: header, tray and side."""
