"""Chicago as an application. Start at `update.py`, which routes each event to the features."""
