"""Templates and conditions, in Jinja's sandbox. A value is never itself read as a template."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateError, nodes
from jinja2.exceptions import SecurityError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from executor.core.errors import Invalid
from executor.core.text import if_any

MAX_OUTPUT_LENGTH = 4_000_000
Context = Mapping[str, object]


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def getattr(self, obj: Any, attribute: str) -> Any:
        # Keys only, so that a step named `items` or `values` is not a method of the mapping.
        if isinstance(obj, Mapping):
            return obj.get(attribute, self.undefined(f'"{attribute}" does not exist'))
        return super().getattr(obj, attribute)

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        if operator == "**" or not (isinstance(left, int | float) and isinstance(right, int | float)):
            raise SecurityError(f"{operator} is only for multiplying numbers")
        return left * right


@cache
def _environment() -> _Sandbox:
    environment = _Sandbox(undefined=StrictUndefined, keep_trailing_newline=True)
    environment.globals.clear()
    return environment


@lru_cache(maxsize=512)
def _template(source: str) -> Template:
    return _environment().from_string(source)


def render(source: str, context: Context) -> str:
    if "{" not in source:
        return source
    parts = []
    size = 0
    try:
        for part in _template(source).generate(context):
            size += len(part)
            if size > MAX_OUTPUT_LENGTH:
                raise TemplateError(f"its output is over the limit of {MAX_OUTPUT_LENGTH:,} characters")
            parts.append(part)
    except Exception as error:  # a filter can raise anything
        raise Invalid("template_error", f"The template {_excerpt(source)} failed: {error}") from None
    return "".join(parts)


def evaluate(expression: str, context: Context) -> bool:
    try:
        value = _environment().compile_expression(expression, undefined_to_none=False)(context)
        return bool(value) and value not in _FALSE  # an undefined value raises here
    except Exception as error:
        raise Invalid("template_error", f"The condition {_excerpt(expression)} failed: {error}") from None


_FALSE = ("false", "False", "FALSE")  # inputs and outputs are text, so `when: inputs.deploy` meets these


def references(source: str) -> list[tuple[str, ...]]:
    """The outside names that a template reads, like `("steps", "fix", "output")`. Raises Invalid on bad syntax."""
    if "{" not in source:
        return []
    try:
        tree = _environment().parse(source)
        _template(source)  # finds unknown filters
    except (TemplateError, RecursionError, SyntaxError) as error:
        raise Invalid("template_error", str(error) or "it is nested too deeply") from None
    own = {name.name for name in tree.find_all(nodes.Name) if name.ctx != "load"} | {"loop"}
    return [path for path in _paths(tree) if path[0] not in own]


def _paths(node: nodes.Node) -> Iterator[tuple[str, ...]]:
    if path := _path(node):
        yield path
    else:
        for child in node.iter_child_nodes():
            yield from _paths(child)


def _path(node: nodes.Node) -> tuple[str, ...]:
    match node:
        case nodes.Name(name=name, ctx="load"):
            return (name,)
        case nodes.Getattr(node=inner, attr=key) | nodes.Getitem(node=inner, arg=nodes.Const(value=key)):
            if path := _path(inner):
                return (*path, str(key))
    return ()


def _excerpt(source: str) -> str:
    return f"`{source[:80]}{if_any('…', source[80:])}`"
