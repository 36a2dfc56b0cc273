"""Programs written against a release keep working: surface.txt names all that they may rely on, and only grows."""

import hashlib
import inspect
from pathlib import Path

import pytest
import typer.main

import executor
from executor.agents.tools import built_in, describe_finish
from executor.api.app import create_app
from executor.api.dependencies import Backend
from executor.cli import main
from executor.core.log import EntryType
from executor.core.rules.change import EVENT_NAMES
from executor.core.state import Ending, StepStatus, TaskStatus
from executor.formats.project import ProjectFile
from executor.formats.requests import TaskRequest
from executor.formats.verbs import RetryRequest, UnblockRequest
from executor.formats.workflow.schema import WorkflowFile
from executor.settings import Provider, Settings
from executor.settings.forges import ForgeSettings
from executor.settings.providers import BUILT_IN
from executor.store.migrate import migrations

PINNED = Path(__file__).with_name("surface.txt")


def commands(command, path):
    yield path
    for parameter in command.params:
        words = parameter.opts if parameter.param_type_name == "option" else [parameter.name.upper()]
        yield from (f"{path} {word}{' (required)' * parameter.required}" for word in words)
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{path} {name}")


def kinds(schema):
    """One for each form that a value may take, so that a further form only adds a line."""
    if "anyOf" in schema:
        return [kind for option in schema["anyOf"] for kind in kinds(option)]
    if "$ref" in schema:
        return [schema["$ref"].rpartition("/")[2]]
    if schema.get("type") == "array":
        return [f"[{kind}]" for kind in kinds(schema["items"])]
    found = schema.get("enum") or schema.get("type", "any")
    return found if isinstance(found, list) else [found]


def fields(prefix, schemas):
    for name, schema in schemas.items():
        for field, value in schema.get("properties", {}).items():
            required = " (required)" * (field in schema.get("required", ()))
            yield from (f"{prefix} {name}.{field}: {kind}{required}" for kind in kinds(value))


def routes(description):
    for path, methods in description["paths"].items():
        for method, operation in methods.items():
            route = f"route {method.upper()} {path}"
            yield from (f"{route} ?{one['name']}" for one in operation.get("parameters", ()) if one["in"] == "query")
            bodies = {"takes": operation.get("requestBody", {})} | operation["responses"]
            for label, body in bodies.items():
                for content in body.get("content", {}).values() if label[0] in "t2" else ():
                    yield from (f"{route} {label} {kind}" for kind in kinds(content["schema"]))
    yield from fields("json", description["components"]["schemas"])


def python_api():
    yield from (f"python {getattr(executor, name).__name__}" for name in executor.__all__)
    yield from (f"python option {name}" for name in TaskRequest.model_fields if name != "prompt")
    yield from (
        f"python budget {name}" for name in UnblockRequest.model_fields.keys() - RetryRequest.model_fields.keys()
    )
    for name, method in vars(executor.AsyncClient).items():
        if name == "__init__" or not name.startswith("_"):
            assert hasattr(executor.Client, name)
            for position, one in enumerate(inspect.signature(method).parameters.values()):
                place = f" at {position}" if one.kind is one.POSITIONAL_OR_KEYWORD else ""
                yield f"python Client.{name}({one.name}{place})"


def surface(services):
    yield from commands(typer.main.get_command(main.app), "command executor")
    yield from routes(create_app(Backend(services)).openapi())
    yield from python_api()
    workflow = WorkflowFile.model_json_schema()
    yield from fields("workflow", workflow["$defs"] | {"WorkflowFile": workflow})
    yield from fields("project", {"file": ProjectFile.model_json_schema()})
    for prefix, model in (("", Settings), ("PROVIDERS__X__", Provider), ("FORGES__X__", ForgeSettings)):
        for name, field in model.model_fields.items():
            default = f" = {field.default}" if isinstance(field.default, str | int | float | tuple) else ""
            yield f"setting EXECUTOR_{prefix}{name.upper()}{default}"
    tools = [*(tool.description for tool in built_in().values()), describe_finish(())]
    yield from fields("tool", {tool["name"]: tool["parameters"] for tool in tools})
    yield from (f"provider {name}" for name in BUILT_IN)
    yield from (f"audit task:{name}" for name in EVENT_NAMES)
    for label, values in {"task": TaskStatus, "step": StepStatus, "attempt": Ending, "log": EntryType}.items():
        yield from (f"value {label} {value}" for value in values)
    yield from (f"migration {n} {hashlib.sha256(sql.encode()).hexdigest()}" for n, sql in migrations().items())


@pytest.mark.sqlite_only
def test_nothing_public_is_lost_and_all_that_is_new_is_pinned(box):
    found, pinned = set(surface(box.client().services)), set(PINNED.read_text().splitlines())
    assert not pinned - found, "This breaks programs that were written against a release."
    assert not found - pinned, f"Add these lines to {PINNED.name}:\n" + "\n".join(sorted(found - pinned))
