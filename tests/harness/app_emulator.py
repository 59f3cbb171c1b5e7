"""The emulator with the App installed, behind a recorder that mocks whatever the emulator lacks."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from harness.automaton import HTTP
from harness.broker import APP_ID, INSTALLATION, MINT_PATH, app_pem
from harness.emulator import ALICE, Emulator, github_seed
from harness.events import SECRET
from harness.recorder import Recorder, Reply, Request, Responder, forward_to

GRANTED, SECOND = "acme/granted", "acme/second"
WRITABLE = ("contents", "issues", "pull_requests", "checks", "actions", "secrets", "administration")
PERMISSIONS = dict.fromkeys(WRITABLE, "write") | dict.fromkeys(
    ("metadata", "statuses", "issue_types"), "read"
)


class AppEmulator(Recorder):
    def __init__(self, emulator: Emulator) -> None:
        super().__init__(self._answer)
        self.emulator, self.forward = emulator, forward_to(emulator.port)
        self.mocks: dict[str, Responder] = {}
        self.tokens: list[bytes] = []

    @contextmanager
    def mocking(self, mocks: dict[str, Responder]) -> Iterator[None]:
        """Each key is a pattern for a request's method and path."""
        before, self.mocks = self.mocks, mocks | self.mocks
        try:
            yield
        finally:
            self.mocks = before

    def forward_as_alice(self, request: Request) -> Reply:
        """For the endpoints at which the emulator, unlike GitHub, takes only a person's token."""
        return self.forward(replace(request, headers=request.headers | {"authorization": f"Bearer {ALICE}"}))

    def as_alice(self, method: str, path: str, **body: object) -> Any:
        """Does what a person would, unrecorded."""
        headers = {"authorization": f"Bearer {ALICE}"}
        response = HTTP.request(
            method, f"{self.emulator.url}/repos/{path}", json=body or None, headers=headers
        )
        assert response.is_success, response.text
        return response.json()

    def _answer(self, request: Request) -> Reply:
        line = f"{request.method} {request.path}"
        mocks = (mock for pattern, mock in self.mocks.items() if re.fullmatch(pattern, line))
        reply = next(mocks, self.forward)(request)
        if request.path == MINT_PATH:
            self.tokens += re.findall(rb"ghs_[\w-]+", reply.body)
        return reply


@contextmanager
def app_emulator(folder: Path, webhook_url: str | None = None) -> Iterator[AppEmulator]:
    installation = {"installation_id": INSTALLATION, "account": "acme", "repository_selection": "selected"}
    app = {
        "app_id": APP_ID,
        "slug": "automaton-test",
        "name": "Automaton test",
        "private_key": app_pem(),
        "permissions": PERMISSIONS,
        "installations": [installation | {"repositories": [GRANTED, SECOND]}],
    }
    if webhook_url:
        app |= {"events": ["pull_request"], "webhook_url": webhook_url, "webhook_secret": SECRET}
    seed = github_seed(apps=[app])
    seed["github"]["repos"].append({"owner": "acme", "name": "second", "private": True, "auto_init": True})
    with Emulator("github", folder, seed) as emulator, AppEmulator(emulator) as github:
        yield github
