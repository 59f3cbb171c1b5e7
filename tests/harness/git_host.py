"""A code host made of real git: `git http-backend` over bare repositories, for minted tokens only."""

import base64
import os
import shutil
import subprocess
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler
from pathlib import Path

from harness.broker import Mint
from harness.recorder import LoopbackServer

# No setting of the user's or the machine's reaches git, and nothing is compressed.
GIT_ENV = {
    "PATH": os.environ["PATH"],
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_CONFIG_COUNT": "2",
    "GIT_CONFIG_KEY_0": "core.compression",
    "GIT_CONFIG_VALUE_0": "0",
    "GIT_CONFIG_KEY_1": "core.fsync",
    "GIT_CONFIG_VALUE_1": "none",
}


class GitHost(LoopbackServer):
    def __init__(self, root: Path, mint: Mint) -> None:
        super().__init__(_Backend)
        self.root, self.mint = root, mint
        self.url = f"http://127.0.0.1:{self.server_port}"

    def git(self, repository: str, *arguments: str) -> str:
        command = ["git", "-C", str(self.root / f"{repository}.git"), *arguments]
        return subprocess.run(command, env=GIT_ENV, check=True, capture_output=True, text=True).stdout.strip()

    def create(self, repository: str, files: Iterator[tuple[str, bytes]]) -> None:
        """Its branch `main` has one commit, by a person."""
        folder = self.root / f"{repository}.git"
        folder.mkdir(parents=True)
        self.git(repository, "init", "--bare", "--initial-branch=main")
        # Git looks for no deltas between files over this size.
        self.git(repository, "config", "core.bigFileThreshold", "1m")
        command = ["git", "-C", str(folder), "fast-import", "--quiet"]
        with subprocess.Popen(command, env=GIT_ENV, stdin=subprocess.PIPE) as importer:
            assert importer.stdin
            importer.stdin.write(
                b"commit refs/heads/main\ncommitter alice <alice@example.com> 0 +0000\ndata 0\n"
            )
            for name, content in files:
                importer.stdin.writelines([f"M 644 inline {name}\ndata {len(content)}\n".encode(), content])
        assert importer.returncode == 0


class _Backend(BaseHTTPRequestHandler):
    server: GitHost

    def exchange(self) -> None:
        path, _, query = self.path.partition("?")
        pair = base64.b64decode(self.headers.get("authorization", "").removeprefix("Basic ")).decode()
        if not (scope := self.server.mint.scopes.get(pair.removeprefix("x-access-token:"))):
            return self.send_error(401)
        levels = ["write"] if "git-receive-pack" in self.path else ["read", "write"]
        name = path.split("/")[2].removesuffix(".git")
        if scope["repositories"] != [name] or scope["permissions"].get("contents") not in levels:
            return self.send_error(403)
        env = GIT_ENV | {
            "GIT_PROJECT_ROOT": str(self.server.root),
            "GIT_HTTP_EXPORT_ALL": "1",
            "GIT_PROTOCOL": self.headers.get("git-protocol", ""),
            "REMOTE_USER": "app",
            "REQUEST_METHOD": self.command,
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "CONTENT_TYPE": self.headers.get("content-type", ""),
            "HTTP_CONTENT_ENCODING": self.headers.get("content-encoding", ""),
        }
        pipe = subprocess.PIPE
        with subprocess.Popen(["git", "http-backend"], env=env, stdin=pipe, stdout=pipe) as backend:
            assert backend.stdin and backend.stdout
            with backend.stdin:
                backend.stdin.writelines(self._body())
            lines = iter(backend.stdout.readline, b"\r\n")
            headers = dict(line.decode().strip().split(": ", 1) for line in lines)
            self.send_response_only(int(headers.pop("Status", "200")[:3]))
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            shutil.copyfileobj(backend.stdout, self.wfile)

    do_GET = do_POST = exchange

    def _body(self) -> Iterator[bytes]:
        if self.headers.get("transfer-encoding") != "chunked":
            yield self.rfile.read(int(self.headers.get("content-length", 0)))
            return
        while size := int(self.rfile.readline(), 16):
            yield self.rfile.read(size)
            self.rfile.readline()
        self.rfile.readline()
