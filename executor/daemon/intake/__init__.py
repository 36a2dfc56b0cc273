"""Turns requests into tasks: checks what can be known now, fixes git bases, and warns of the rest."""
