"""Matches with a friend elsewhere: inviting, joining, and this device's names and side.

Each match has a save of its own, which says the side and the game. The table plays it.
"""
