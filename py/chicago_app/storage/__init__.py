"""What is kept on the device: saves, names, and the way of a record into the history."""
