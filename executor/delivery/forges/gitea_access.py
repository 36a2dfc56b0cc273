"""Who can write to a repository on Gitea, which tells that outright only to an administrator.

Anyone may ask who can be assigned an issue. That is all who can write, but also the members of some teams that cannot.
A team's members are shown only to each other and to the organisation's owners.
"""

from contextlib import suppress
from urllib.parse import quote

from executor.core.forge import ForgeRefused
from executor.core.text import listed
from executor.delivery.forges.api import Forbidden, Gone, RepositoryApi
from executor.delivery.forges.paging import numbered_pages
from executor.delivery.forges.payloads import WRITING, Identified, Many, Payload, RoleData, Text, UserData


class Team(Identified):
    name: Text
    permission: Text = ""
    units_map: dict[str, str] | None = None

    @property
    def can_write(self) -> bool:
        return self.permission in ("admin", "owner") or (self.units_map or {}).get("repo.code") in WRITING

    @property
    def can_be_assigned(self) -> bool:
        units = self.units_map or {}
        return units.get("repo.pulls") == "read" or any(mode in WRITING for mode in [self.permission, *units.values()])


class _Standing(Payload):
    is_owner: bool


async def teams_of(api: RepositoryApi) -> list[Team] | None:
    """Those with access to the repository. None if it is not an organisation's."""
    try:
        return await api.get(Many[Team], "/teams")
    except ForgeRefused as error:
        if "not owned by an organization" not in error.message:
            raise
        return None


async def can_write(api: RepositoryApi, login: str) -> bool:
    """Raises ForgeRefused if the token's account is not shown enough to tell."""
    if not _has(await api.get(Many[UserData], "/assignees"), login):
        return False
    teams = await teams_of(api) or []
    readers = [team for team in teams if team.can_be_assigned and not team.can_write]
    if not readers:
        return True
    role = await _role(api, login)
    if role and role.can_write:
        return True
    writers = [team for team in teams if team.can_write]
    membership = {team.name: await _is_member(api, team, login) for team in readers + writers}
    if any(membership[team.name] for team in writers) or all(membership[team.name] is False for team in readers):
        return True
    hidden = [team.name for team in writers if membership[team.name] is None and team.permission != "owner"]
    if role is None:
        is_owner = await _is_owner(api, login)
        if is_owner:
            return True
        is_collaborator = _has(await numbered_pages(api, UserData, "/collaborators"), login)
        if is_owner is None or is_collaborator:
            hidden += [team.name for team in readers if membership[team.name] is None]
            raise _cannot_tell(api, login, hidden)
    if hidden:
        raise _cannot_tell(api, login, hidden)
    return False


def _has(users: list[UserData], login: str) -> bool:
    return any(user.login.casefold() == login.casefold() for user in users)


async def _role(api: RepositoryApi, login: str) -> RoleData | None:
    """It covers owners and collaborators, but not what a team may do to the code alone."""
    with suppress(Forbidden, Gone):
        return await api.get(RoleData, f"/collaborators/{quote(login, safe='')}/permission")
    return None


async def _is_member(api: RepositoryApi, team: Team, login: str) -> bool | None:
    with suppress(Forbidden, Gone):
        return _has(await numbered_pages(api, UserData, f"~/teams/{team.id}/members"), login)
    return None


async def _is_owner(api: RepositoryApi, login: str) -> bool | None:
    organisation = (await api.repository()).owner_login
    with suppress(Forbidden, Gone):
        return (await api.get(_Standing, f"~/users/{quote(login, safe='')}/orgs/{organisation}/permissions")).is_owner
    return None


def _cannot_tell(api: RepositoryApi, login: str, hidden: list[str]) -> ForgeRefused:
    problem = f"Gitea does not show whether {login} can write to {api.remote}, since a team there can only read."
    hint = "Make the token's account an administrator of the repository."
    if hidden:
        scopes = "read:organization and read:user"
        hint = f"Add the token's account to the teams {listed(hidden)}, and give the token the scopes {scopes}."
    return ForgeRefused(f"{problem} {hint}")
