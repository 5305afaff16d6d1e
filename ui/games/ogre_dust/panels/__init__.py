"""The panels of Ogre Dust on the Table page: header, tray and side."""
