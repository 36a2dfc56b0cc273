"""`--help`, as a newcomer reads it at 80 columns."""

import re

import pytest
import typer.main

from executor.cli.main import app


@pytest.fixture(scope="module")
def helps():
    """Each command with its help, by the words that follow `executor`."""
    return {path: (command, text) for path, command, text in walk(typer.main.get_command(app), "executor", None)}


def walk(command, name, parent):
    context = command.context_class(command, parent, name, terminal_width=78)  # as it is for a terminal of 80
    yield context.command_path.removeprefix("executor").strip(), command, context.get_help() + "\n"
    for inner_name, inner in getattr(command, "commands", {}).items():
        yield from walk(inner, inner_name, context)


def sections(text):
    """Each heading, with the commands or long options under it."""
    found = re.findall(r"(?m)^([A-Z].*):\n((?:  .*\n)+)", text)
    return {title: re.findall(r"(?m)^  (?:-\w, )?(\S+)", rows) for title, rows in found}


def test_every_help_fits_and_lists_each_option_once_but_for_those_that_its_command_refuses(helps):
    left_out = {}
    for path, (command, text) in helps.items():
        shown = [name for names in sections(text).values() for name in names if name.startswith("--")]
        options = {max(one.opts, key=len) for one in command.params if one.param_type_name == "option"}
        assert max(map(len, text.splitlines())) <= 80, path
        assert len(shown) == len(set(shown)), path
        if missing := options - set(shown):
            left_out[path] = missing
    assert left_out == {
        "schedule add": {"--key", "--at"},
        "tracker add": {"--key", "--at", "--title", "--workspace", "--scratch"},
    }


@pytest.mark.parametrize(
    ("command", "needed"),
    [
        ("run", "--model --verify --worktree"),
        ("submit", "--batch --model --verify --land --group --group-max-cost"),
        ("schedule add", "--cron --model --worktree"),
        ("tracker add", "--label --repository --model --max-cost"),
        ("unblock", "--message --model"),
    ],
)
def test_the_common_few_options_come_first(helps, command, needed):
    _, text = helps[command]
    _arguments, (title, first), *_ = sections(text).items()
    assert title == "Common options"
    assert set(needed.split()) <= set(first)
    assert len(first) <= 12


def test_each_command_is_under_a_topic_on_one_line_and_the_first_steps_come_first(box):
    text = box.cli(status=2).stdout
    topics = sections(text)
    assert next(iter(topics.values())) == ["demo", "init", "run", "serve", "submit", "report"]
    assert "Commands" not in topics
    assert "\n   " not in text.partition("Options:")[0]
