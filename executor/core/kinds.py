"""The kinds of step and of workspace, as the rules see them. Rules ask for a trait, and never for a kind's name."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import assert_never


@dataclass(frozen=True)
class StepTraits:
    uses_model: bool = False  # so it has turns, can escalate to a model, and can go on midway from its log
    asks_person: bool = False  # its action is an answer, which no attempt makes
    body_is_template: bool = False
    runs_once: bool = False  # unless its `effect` says otherwise


class StepKind(StrEnum):
    """Each value is the key that gives a step this kind in a workflow file."""

    AGENT = "agent"
    RUN = "run"
    ASK = "ask"
    LOOP = "loop"

    @cached_property
    def traits(self) -> StepTraits:
        match self:
            case StepKind.AGENT:
                return StepTraits(uses_model=True, body_is_template=True)
            case StepKind.RUN:
                return StepTraits(runs_once=True)
            case StepKind.ASK:
                return StepTraits(asks_person=True, body_is_template=True)
            case StepKind.LOOP:
                return StepTraits()
            case _:
                assert_never(self)


@dataclass(frozen=True)
class WorkspaceTraits:
    managed: bool = False  # the executor makes it for one task, moves it between hosts and prunes it
    has_branch: bool = False


class WorkspaceKind(StrEnum):
    FOLDER = "folder"
    SCRATCH = "scratch"
    GIT = "git"

    @cached_property
    def traits(self) -> WorkspaceTraits:
        match self:
            case WorkspaceKind.FOLDER:
                return WorkspaceTraits()
            case WorkspaceKind.SCRATCH:
                return WorkspaceTraits(managed=True)
            case WorkspaceKind.GIT:
                return WorkspaceTraits(managed=True, has_branch=True)
            case _:
                assert_never(self)
