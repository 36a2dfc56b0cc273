"""The text that stands in for a conversation's older turns. `length` is about what each of its parts may have."""

import re

from executor.agents.conversation import Conversation, Turn
from executor.agents.prompts import FROM_OPERATOR
from executor.core.text import fair_length, if_any, one_line, shorten

CHARACTERS_PER_WORD = 8
MIN_MESSAGE_LENGTH = 500


def ask_for_summary(length: int) -> str:
    return (
        "This conversation is nearly as long as it can be, and its older turns are about to be removed. "
        f"Call no tool. Write, in at most {length // CHARACTERS_PER_WORD} words, all that you will need to go on: "
        "your plan and how far it has come, what you have found out, the files that you have changed, "
        "what you tried in vain, and the next step. Include what still holds of any earlier summary."
    )


def account(conversation: Conversation) -> str:
    """In place of a summary that the model did not give."""
    replies = [item.reply for item in conversation.items if isinstance(item, Turn)]
    words = [one_line(reply.text, 300) for reply in replies if reply.text.strip()][-3:]
    calls = [f"- {call.name} {one_line(call.arguments, 120)}" for reply in replies for call in reply.calls][-12:]
    parts = [conversation.summary, *words, if_any("Your last calls:\n{}", "\n".join(calls))]
    return "\n".join(filter(None, parts))


def recap(conversation: Conversation, summary: str, newest: int, length: int) -> str:
    """The `newest` items stay, and follow it."""
    parts = [
        "You are in the middle of this job. Its older turns have been removed, to make room.",
        if_any("Your first words were:\n{}", _first_words(conversation, length)),
        if_any("The work so far:\n{}", summary),
        if_any("You have also been told:\n{}", _messages(conversation, newest, length)),
    ]
    return "\n\n".join(filter(None, parts))


def _first_words(conversation: Conversation, length: int) -> str:
    """Word for word, so that the plan does not wear away with each summary of a summary."""
    first, *later = conversation.first_words or [""]
    words = shorten(first, 2 * length)
    for more in later:
        if len(words) + len(more) <= length:
            words += f"\n{more}"
    return words


def _messages(conversation: Conversation, newest: int, length: int) -> str:
    in_view = conversation.items[len(conversation.items) - newest :]
    earlier = (text for text in conversation.later_messages if text not in in_view)
    # Each is cut by itself, so that a short one is not lost between two long ones that came with it.
    texts = [one for text in earlier for one in re.split(f"\n\n(?={FROM_OPERATOR})", text)]
    most = max(fair_length(map(len, texts), 2 * length), MIN_MESSAGE_LENGTH)
    return "\n\n".join(shorten(text, most) for text in texts)
