"""What must show before Python is up, or without it. The build runs this, and does not ship it."""
