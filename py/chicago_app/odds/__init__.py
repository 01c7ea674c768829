"""The grid of 36, and the Odds page: many throws and many games."""
