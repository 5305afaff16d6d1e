"""The panels of Apocrypha on the Table page: header, tray and side."""
