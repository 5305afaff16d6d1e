"""The campaign as files in a folder of the group's, which is never ours to harm."""
