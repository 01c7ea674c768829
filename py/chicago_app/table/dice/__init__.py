"""How the dice move. The build records throws with a physics engine, and these play them back."""
