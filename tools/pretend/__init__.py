"""A pretend browser: it does the bridge's job in plain Python, so the game can run with no page.

The application's tests use it, and so does the build's rehearsal. Start at `browser.py`.
"""
