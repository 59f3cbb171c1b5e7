"""A real Gitea server with one user, alice. Unlike the emulator, it refuses an unknown token."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from harness.process import Process, free_port

SETTINGS = """\
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = MEMORY
[security]
INSTALL_LOCK = true
[webhook]
ALLOWED_HOST_LIST = loopback
[cron.update_checker]
ENABLED = false
"""


class Gitea(Process):
    def __init__(self) -> None:
        self.folder, port = Path(tempfile.mkdtemp(prefix="automaton-gitea-")), free_port()
        settings = self.folder / "app.ini"
        settings.write_text(SETTINGS.format(port=port))
        env = {"HOME": str(self.folder)}
        # Gitea refuses to run as root.
        owner: dict[str, Any] = {"user": "nobody", "cwd": "/"} if os.geteuid() == 0 else {}
        if owner:
            env["USER"] = "nobody"
            shutil.chown(self.folder, "nobody")
            shutil.chown(settings, "nobody")
        self.program = ["gitea", "-w", str(self.folder), "-c", str(settings)]
        super().__init__([*self.program, "web"], port, self.folder / "output", env, **owner)
        self.api_url = f"{self.url}/api/v1"
        self._run("migrate")
        user = ["--username=alice", "--email=alice@example.com", "--password=test-password"]
        self._run("admin", "user", "create", *user, "--must-change-password=false")
        self.token = self._run("admin", "user", "generate-access-token", "-u=alice", "--scopes=all", "--raw")

    def _run(self, *arguments: str) -> str:
        command, env = [*self.program, *arguments], os.environ | self.env
        run = subprocess.run(command, env=env, capture_output=True, text=True, **self.options)
        assert run.returncode == 0, run.stdout + run.stderr
        return str(run.stdout.strip())

    def __exit__(self, *_: object) -> None:
        self.kill()
        shutil.rmtree(self.folder)
