"""How a task changes. `decide.py` is the way in; each other module holds the rules of one kind of command."""
