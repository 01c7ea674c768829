"""The "Fair?" dialog: how a seed fixes the dice, and how anyone can check a game."""
