"""The table: which game is on it, its rolls beat by beat, who sits at it, and its ending."""
