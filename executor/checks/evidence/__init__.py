"""What a change does to the means by which it is checked, and what else in it a person should hear of."""
