"""What the tests run on. Only the model's replies and the clock are scripted."""
