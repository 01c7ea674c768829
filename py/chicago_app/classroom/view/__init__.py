"""A class as HTML and as CSV. `dialogs.py` fits the parts together."""
