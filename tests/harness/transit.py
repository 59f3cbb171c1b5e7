"""A real Vault in development mode, with its transit engine."""

from pathlib import Path
from typing import Any, Self

import httpx

from harness.automaton import HTTP
from harness.process import Process, free_port

ROOT_TOKEN = "test"


class Vault(Process):
    def __init__(self, folder: Path) -> None:
        port = free_port()
        options = [f"-dev-root-token-id={ROOT_TOKEN}", f"-dev-listen-address=127.0.0.1:{port}"]
        command = ["vault", "server", "-dev", "-dev-no-store-token", *options]
        super().__init__(command, port, folder / "vault.log", {"HOME": str(folder)})

    def is_ready(self) -> bool:
        try:
            return HTTP.get(f"{self.url}/v1/sys/mounts", headers={"x-vault-token": ROOT_TOKEN}).is_success
        except httpx.TransportError:
            return False

    def start(self) -> Self:
        super().start()
        self.post("sys/mounts/transit", type="transit")
        return self

    def post(self, path: str, /, **body: Any) -> httpx.Response:
        headers = {"x-vault-token": ROOT_TOKEN}
        return HTTP.post(f"{self.url}/v1/{path}", json=body, headers=headers).raise_for_status()

    def new_key(self, name: str) -> tuple[str, str]:
        """Returns the key's URL, and a token that can only encrypt and decrypt with it."""
        self.post(f"transit/keys/{name}")
        rules = [
            f'path "transit/{use}/{name}" {{ capabilities = ["update"] }}' for use in ("encrypt", "decrypt")
        ]
        self.post(f"sys/policies/acl/{name}", policy="\n".join(rules))
        token = self.post("auth/token/create", policies=[name]).json()["auth"]["client_token"]
        return f"{self.url}/v1/transit/keys/{name}", token
