"""The grid of 36, and the Odds page: many throws, many games, and a class's rolls."""
