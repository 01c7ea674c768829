"""The table as HTML and as speech. `layout.py` fits its parts together."""
