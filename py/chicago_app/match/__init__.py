"""Matches with a friend elsewhere: inviting, opening a link, and the names and the side.

Each match has a save of its own. The table plays it, and the history lists it.
"""
