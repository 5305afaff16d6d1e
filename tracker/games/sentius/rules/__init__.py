"""The rules of Sentius that its commands are built from."""
