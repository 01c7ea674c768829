"""The grid and the Odds page as HTML and as CSV. `dialogs.py` fits the parts together.

Every control is always there, so that none moves or loses the focus while the bars change.
"""
