"""The history as HTML. `dialogs.py` fits its parts together.

A part with nothing to show is hidden, not left out, so that a redraw moves no control.
"""
