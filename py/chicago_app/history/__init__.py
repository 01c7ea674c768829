"""The history: past games and their figures, and the player's data in and out."""
