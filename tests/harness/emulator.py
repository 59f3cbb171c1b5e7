"""The `emulate` package: stateful stand-ins for GitHub and other providers."""

import json
from pathlib import Path
from typing import Any

from harness.process import TOOLS, Process, free_port

ALICE, BOB = "test_token_alice", "test_token_bob"


def github_seed(**more: Any) -> dict[str, Any]:
    """Two users, a public repository and two private ones. `more` adds to the `github` section."""
    scopes = ["repo", "user", "delete_repo", "admin:repo_hook"]
    members = [{"login": "alice", "role": "admin"}, {"login": "bob", "role": "member"}]
    return {
        "tokens": {ALICE: {"login": "alice", "scopes": scopes}, BOB: {"login": "bob", "scopes": scopes}},
        "github": {
            "users": [{"login": name, "email": f"{name}@example.com"} for name in ("alice", "bob")],
            "orgs": [{"login": "acme", "members": members}],
            "repos": [
                {"owner": "alice", "name": "hello", "auto_init": True},
                {"owner": "acme", "name": "granted", "private": True, "auto_init": True},
                {"owner": "acme", "name": "withheld", "private": True, "auto_init": True},
            ],
            **more,
        },
    }


class Emulator(Process):
    def __init__(self, service: str, folder: Path, seed: dict[str, Any], port: int | None = None) -> None:
        port = port or free_port()
        seed_file = folder / f"{service}-seed.json"
        seed_file.write_text(json.dumps(seed))
        program = TOOLS / "npm/node_modules/.bin/emulate"
        command = [str(program), "start", "--service", service, "--port", str(port), "--seed", str(seed_file)]
        super().__init__(command, port, folder / f"{service}-emulator.log")
