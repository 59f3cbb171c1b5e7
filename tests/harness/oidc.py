"""The `oidc-provider` package with strict rotation, behind the `whoami` toolkit."""

from pathlib import Path

import httpx

from harness.automaton import HTTP, Deployment, Json
from harness.process import CHECKOUT, Process, eventually, free_port
from harness.whoami import whoami_catalog


class StrictOidc(Process):
    """Make it before `app` starts, since it adds its toolkit and its client to `app`'s settings."""

    def __init__(self, folder: Path, app: Deployment, token_life: int) -> None:
        port, public_url = free_port(), app.url("connections")
        script = CHECKOUT / "tests/counterparts/strict-oidc.mjs"
        command = ["node", str(script), str(port), str(token_life), f"{public_url}/oauth/callback"]
        super().__init__(command, port, folder / "oidc.log")
        self.app = app
        flow = {
            "authorization_url": f"{self.url}/auth",
            "token_url": f"{self.url}/token",
            "default_scopes": ["openid"],
            "client_auth": "basic",
        }
        settings = whoami_catalog(folder, self.url, {"oauth2": flow}) | {
            "AUTOMATON_PUBLIC_URL": public_url,
            "AUTOMATON_WHOAMI_CLIENT_ID": "automaton",
            "AUTOMATON_WHOAMI_CLIENT_SECRET": "secret",
        }
        for server in app.servers:
            server.env |= settings

    def connect(self, user: str) -> str:
        """Connects `user` as the entity of that name, and returns the account's id."""
        begun = self.app.rpc("Connections.InitiateConnection", toolkit="whoami", entity_id=user)
        self.consent(begun["redirectUrl"], user)
        return str(begun["connectedAccount"]["id"])

    def consent(self, link: str, user: str) -> None:
        with httpx.Client(follow_redirects=True, trust_env=False, timeout=30) as browser:
            page = browser.post(link, data={"continue": ""})
            page = browser.post(page.url, data={"prompt": "login", "login": user, "password": "any"})
            page = browser.post(page.url, data={"prompt": "consent"})
        assert f"connected as {user}" in page.text, page.text

    def control(self, action: str) -> Json:
        """Runs one of the script's controls, and returns its record of what it has seen."""
        return dict(HTTP.post(f"{self.url}/control/{action}").raise_for_status().json())

    def record(self) -> Json:
        return self.control("record")

    def wait_until_holding(self, count: int) -> None:
        eventually(lambda: self.record()["held"] == count, what=f"{count} held refreshes")
