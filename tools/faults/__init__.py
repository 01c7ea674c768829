"""The fault run: Chromium plays while things go wrong at random, and must lose nothing.

`world.py` holds the tabs and the host, and causes the faults. Each `Tab` reports every table that
it shows, and the `Ledger` remembers those rolls. After every few faults, the `Referee` checks that
each of them is still on a table or in the history. `run.py` is the loop that drives all this.
"""
