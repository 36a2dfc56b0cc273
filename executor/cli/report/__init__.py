"""The report for people: `outline` chooses what to say, and `terminal` and `markdown` lay it out."""
