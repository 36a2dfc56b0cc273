"""The one page that is served without the token. It can load nothing, so its style and script are part of it."""

import base64
import hashlib
from html import escape
from importlib import resources
from string import Template

from starlette.responses import HTMLResponse, Response

# A browser keeps a same-site cookie from a link on another site, but sends it with this page's own requests.
_SCRIPT = """
if (location.search !== "?again") {
  fetch("/page/pulse").then((pulse) => pulse.ok && location.replace("/?again" + location.hash));
}
"""
_SCRIPT_HASH = base64.b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode()
_POLICY = (
    f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{_SCRIPT_HASH}'; connect-src 'self'; "
    "img-src data:; form-action 'self'; frame-ancestors 'none'"
)


def response(status: int, path: str, problem: str = "") -> Response:
    # A form with no action posts to its own address, whose fragment names the task that a link led to.
    action = "" if path == "/" else ' action="/signin"'
    page = Template(resources.files(__package__).joinpath("dashboard/signin.html").read_text())
    html = page.substitute(action=action, problem=escape(problem), script=_SCRIPT)
    return HTMLResponse(html, status, {"content-security-policy": _POLICY, "cache-control": "no-store"})
