import pytest

from executor.core.errors import Invalid
from executor.core.templates import MAX_OUTPUT_LENGTH, evaluate, references, render


@pytest.mark.parametrize(("value", "holds"), [("false", False), ("", False), ("true", True)])
def test_text_that_says_false_is_false(value, holds):
    assert evaluate("deploy", {"deploy": value}) is holds


def test_output_is_bounded():
    with pytest.raises(Invalid, match="over the limit"):
        render("{{ text }}{{ text }}", {"text": "x" * MAX_OUTPUT_LENGTH})


@pytest.mark.parametrize(
    ("source", "paths"),
    [("{{ steps.a.output }}", [("steps", "a", "output")]), ("{{ (steps | first).id }}", [("steps",)])],
)
def test_names_that_a_template_reads(source, paths):
    assert references(source) == paths
