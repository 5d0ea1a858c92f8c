"""This package merges and lists records. A record is anything stored for the player, such as a
save, a draft or a pack.
"""
