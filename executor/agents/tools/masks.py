"""Keeps the word that stands for a secret in a tool's output from being written in the secret's place."""

from executor.agents.assignment import Assignment
from executor.agents.tools.base import ToolError
from executor.core.text import MASK

STANDS_FOR_A_SECRET = (
    f"{MASK} stands for a secret that you are not shown. Leave that as it is, and use edit_file on the text around it."
)
_THE_WORD_ITSELF = "If you mean the word itself, use the shell and split it: '[mask''ed]'."


def refuse_mask(assignment: Assignment, text: str, before: str = "") -> None:
    """Of a command, or of a file's new text. `before` is what that file holds now. Raises ToolError."""
    if text.count(MASK) <= before.count(MASK):
        return
    holds_a_secret = assignment.shell.masker.remove(before) != before
    is_only_a_word = not assignment.journal.has_shown_a_mask or MASK in before or MASK in assignment.spec.body
    if holds_a_secret or not is_only_a_word:
        raise ToolError(f"Refused, and nothing was changed. {STANDS_FOR_A_SECRET} {_THE_WORD_ITSELF}")
