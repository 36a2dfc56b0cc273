"""Recognises a tool call that a model has written as text, as it does behind a server with the wrong chat template."""

import re
from collections.abc import Collection

# How the common templates open a call. Each counts only with the start of a call after it, not as a word in a sentence.
_OPENINGS = re.compile(
    r"""
      (?: <(?:\w+:)?(?:tool_calls?|tool_use|function_calls?|tools?|toolcall)> | \[TOOL_(?:CALLS|REQUEST)\]
        | <\|(?:python_tag|tool_calls?(?:_section)?(?:_begin|_start)?)\|?> | <｜tool▁calls?▁begin｜> | functools(?=\[)
      ) \s*+ (?: ```\w*\s*+ )? (?: [{\[] | <(?!/) | [\w.:-]++ \s*+ [{(\[<] )
    | <function=[\w.-]+> | <(?:\w+:)?invoke\ name= | \bto=functions\.\w | ```tool_(?:code|call)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_QUOTED = re.compile(r"(?<!`)`[^`\n]+`(?!`)")
_GIVES_UP = re.compile(r'(?s)(```\w*\s*)?\{\s*"status":\s*"(failed|blocked)",\s*"summary":.*')  # what `finish` takes
_THOUGHT = re.compile(r"(?s)<(think|thinking)>.*?(</\1>|\Z)")


def is_only_thinking(text: str) -> bool:
    """Such a server also leaves a model's thinking in its text."""
    return not _THOUGHT.sub("", text).strip()


def imitates_a_call(text: str, tools: Collection[str]) -> bool:
    """What a reply quotes in backticks, among other words, is passed over."""
    text = text.strip()
    text = text.strip("`") if _QUOTED.fullmatch(text) else _QUOTED.sub("", text)
    if _OPENINGS.search(text):
        return True
    name = "(?:functions\\.)?(?:{})".format("|".join(map(re.escape, tools)))
    as_json = rf"""["'](?:name|tool|tool_name|function|action)["']\s*:\s*["']{name}["']"""
    with_arguments = r"""["'](?:arguments|parameters|args|input|tool_input|action_input|command|path|status)["']\s*:"""
    as_code = rf"""(?m)^[ \t]*+\[?{name}(?:\(\s*+(?:\w+ ?=|[{{"'])|\s*+\{{\s*+")"""
    as_tag = rf"(?m)^[ \t]*+<{name}(?:>| \w+=)"
    as_action = rf"(?m)^Action: *{name}\s*^Action Input:"
    if _GIVES_UP.fullmatch(text) or re.search(as_action, text):
        return True
    if re.search(as_json, text) and re.search(with_arguments, text):
        return True
    return bool(re.search(as_code, text) or re.search(as_tag, text))
