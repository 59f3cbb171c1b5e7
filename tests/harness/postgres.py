"""A real PostgreSQL server in a scratch folder."""

import os
import shutil
import signal
import subprocess
import tempfile
import uuid
from pathlib import Path
from typing import Any

import psycopg

from harness.process import Process, free_port


class Postgres(Process):
    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="automaton-postgres-"))
        # PostgreSQL refuses to run as root.
        owner: dict[str, Any] = {"user": "nobody", "cwd": "/"} if os.geteuid() == 0 else {}
        if owner:
            shutil.chown(self.folder, "nobody")
        data, port = self.folder / "data", free_port()
        initdb = ["initdb", "-D", str(data), "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(initdb, check=True, capture_output=True, **owner)
        command = ["postgres", "-D", str(data), "-h", "127.0.0.1", "-p", str(port), "-k", "", "-N", "400"]
        super().__init__(command, port, self.folder / "log", **owner)
        self.admin_url = f"postgres://postgres@127.0.0.1:{port}/postgres"

    def is_ready(self) -> bool:
        try:
            psycopg.connect(self.admin_url).close()
        except psycopg.OperationalError:
            return False
        return True

    def kill(self) -> None:
        """Stops at once with no checkpoint, so that the next start recovers as after a crash."""
        self.stop(signal.SIGQUIT)

    def new_database(self) -> str:
        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(self.admin_url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"postgres://postgres@127.0.0.1:{self.port}/{name}"

    def __exit__(self, *_: object) -> None:
        self.kill()
        shutil.rmtree(self.folder)
