"""Gives git each forge's token for that forge alone, in no URL, argument or file."""

from collections.abc import Iterable
from dataclasses import replace

from executor.core.text import MIN_KEY_LENGTH
from executor.settings.forges import ForgeSite
from executor.workspaces.git.command import Git

# `printf` is built into the shell, so the token is no program's argument.
_ANSWER = r"""printf 'username=x-access-token\npassword=%s\n' "${variable}" """
_TOKEN_ONLY = """!answer() {{ if [ "$1" = get ]; then {answer}; fi; }}; answer"""
# Git has every helper in its list store a password that has worked. So the user's helpers are not in that list: this
# one asks them, through a git that lacks our settings, and tells them how it went unless the password is the token.
_TOKEN_LAST = r"""!answer() {{
    request=$(cat)
    theirs() {{ printf '%s\n' "$request" | GIT_CONFIG_COUNT={count} git credential "$1"; }}
    case "$1 $request" in
        get*) theirs fill 2>/dev/null || {answer} ;;
        *"password=${variable}"*) ;;
        store*) theirs approve ;;
        erase*) theirs reject ;;
    esac
}}; answer"""


def with_tokens(git: Git, forges: Iterable[ForgeSite]) -> Git:
    """A token that may have been set for other programs is used only if the user's own helpers have no answer."""
    count = git.shell.env["GIT_CONFIG_COUNT"]
    # Of two forges on one host, that with the longer sub-path must have the last word.
    for number, forge in enumerate(sorted(forges, key=lambda forge: forge.url)):
        if forge.token is None:
            continue
        token = forge.token.get_secret_value()
        variable = f"EXECUTOR_FORGE_TOKEN_{number}"
        template = _TOKEN_LAST if forge.has_ambient_token else _TOKEN_ONLY
        helper = template.format(answer=_ANSWER.format(variable=variable), variable=variable, count=count)
        scope = f"credential.{forge.url}"
        git = git.with_variables(**{variable: token})
        git = git.with_settings({f"{scope}.helper": ""})  # empties the list
        # Without the path, Git LFS would not find a forge that has a sub-path, nor we a helper that is set for one.
        git = git.with_settings({f"{scope}.helper": helper, f"{scope}.useHttpPath": "true"})
        if len(token) >= MIN_KEY_LENGTH:
            git = replace(git, masker=git.masker.including([token]))
    return git
