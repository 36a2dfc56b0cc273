"""A real Gitea on loopback, with all that tests do not need switched off."""

import itertools
import shutil
import socket
import subprocess
from contextlib import ExitStack, suppress

import httpx

from tests.rig.box import PATH, until
from tests.rig.forge_driver import MAINTAINER, OWNER, ROLES, Front

PROGRAM = shutil.which("gitea")  # before any test has cleaned the environment
PASSWORD = "a-test-password"
SETTINGS = """
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
WORK_PATH = {folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = {url}/
LOCAL_ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
LFS_START_SERVER = true
[repository]
ROOT = {folder}/repositories
[database]
DB_TYPE = sqlite3
; The path goes into the driver's address, which is the only way to turn off fsync.
PATH = {folder}/gitea.db?_sync=OFF&_journal_mode=WAL&unused=
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2$1$16
[oauth2]
ENABLED = false
[queue]
TYPE = channel
[indexer]
ISSUE_INDEXER_TYPE = db
[cron]
ENABLED = false
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[packages]
ENABLED = false
[mirror]
ENABLED = false
[cache.last_commit]
ITEM_TTL = -1
[git.config]
core.fsync = none
receive.autogc = false
[log]
LEVEL = Warn
"""
HOOK = """#!/bin/sh
[ "$GITEA_INTERNAL_PUSH" = true ] || [ "$GITEA_PUSHER_NAME" = "{trusted}" ] && exit
GOGC=off exec '{program}' hook '--config={settings}' {name}
"""


class GiteaServer:
    """Its accounts last as long as it does. The owner is also the site's administrator."""

    def __init__(self, folder):
        self.folder = folder
        self.numbers = itertools.count(1)

    def __enter__(self):
        with ExitStack() as stack:
            with socket.create_server(("127.0.0.1", 0)) as probe:
                port = probe.getsockname()[1]
                self.front = Front(port)
            stack.callback(self.front.close)
            self.direct = f"http://127.0.0.1:{port}"
            self._http = stack.enter_context(httpx.Client(trust_env=False, verify=False, timeout=60))
            self._start(port, stack)
            self._sign_up()
            for login in ROLES:
                self.add_account(login)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def _start(self, port, stack):
        settings, log = self.folder / "app.ini", self.folder / "log"
        settings.write_text(SETTINGS.format(folder=self.folder, port=port, url=self.front.url))
        env = {"PATH": PATH, "HOME": str(self.folder), "USER": "git", "GOGC": "400"}
        with log.open("w") as output:
            command = [PROGRAM, "--config", settings, "web"]
            process = subprocess.Popen(command, cwd=self.folder, env=env, stdout=output, stderr=output)
        stack.callback(process.wait)
        stack.callback(process.kill)

        def is_up():
            assert process.poll() is None, log.read_text()
            with suppress(httpx.TransportError):
                return self._http.get(f"{self.direct}/api/v1/version").is_success

        until(is_up, 60, every=0.1)

    def _sign_up(self):
        """The first account is an administrator's. This saves starting the program twice more."""
        form = {"user_name": OWNER, "email": f"{OWNER}@example.org", "password": PASSWORD, "retype": PASSWORD}
        assert self._http.post(f"{self.direct}/user/sign_up", data=form).is_redirect
        self._http.cookies.clear()

    def adopt(self, full_name, folder):
        """Takes in a bare repository, which needs no push.

        Each of Gitea's own hooks starts the whole program, mostly to find that there is nothing to do. These start it
        to check a push that is not the maintainer's, and to announce one that is not Gitea's.
        """
        self.call("POST", f"/admin/unadopted/{full_name}")
        (folder / "hooks" / "update").unlink()
        for name, trusted in {"pre-receive": MAINTAINER, "post-receive": "nobody"}.items():
            script = HOOK.format(program=PROGRAM, settings=self.folder / "app.ini", name=name, trusted=trusted)
            (folder / "hooks" / name).write_text(script)

    def add_account(self, login):
        account = {"username": login, "email": f"{login}@example.org", "password": PASSWORD}
        self.call("POST", "/admin/users", must_change_password=False, **account)

    def request(self, method, path, /, by=OWNER, **body):
        return self._http.request(method, f"{self.direct}/api/v1{path}", json=body or None, auth=(by, PASSWORD))

    def call(self, method, path, /, by=OWNER, **body):
        response = self.request(method, path, by, **body)
        assert response.is_success, f"{method} {path}: {response.status_code} {response.text}"
        return response.json() if response.content else None
