"""Behind a proxy, with a provider or a subscriber whose certificate comes from a private authority."""

import base64
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import httpx
import pytest
import yaml

from harness.automaton import Deployment, Json, RpcError
from harness.custom_toolkit import BEARER_KEY, catalog_env, toolkit
from harness.events import EVENTS_ENV, Subscriber, issue_opened, outcome, post, subscribe
from harness.private_network import Authority, TunnelProxy
from harness.process import eventually
from harness.recorder import Recorder, Reply, Request, json_reply

TOOLS = {
    "ping": {
        "description": "Checks the line.",
        "class": "write",
        "request": "POST /ping",
        "result": {"id": "string"},
    }
}
PROXY_SETTINGS = ["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"]


def answer(request: Request) -> Reply:
    if request.path == "/token":
        grant = dict(parse_qsl(request.body.decode()))["grant_type"]
        reply = json_reply({"access_token": f"by-{grant}", "refresh_token": "again", "expires_in": 3600})
    elif request.path == "/ping" and request.headers["authorization"] == "Bearer by-authorization_code":
        reply = json_reply({"message": "Refresh this token."}, 401)
    else:
        reply = json_reply({"id": "seven"})
    # Each request then needs a connection of its own, which the proxy can count.
    reply.headers["connection"] = "close"
    return reply


def definition(slug: str, url: str) -> Json:
    oauth2 = {
        "authorization_url": f"{url}/authorize",
        "token_url": f"{url}/token",
        "revoke": {"url": f"{url}/revoke"},
    }
    auth = {"api_key": BEARER_KEY, "oauth2": oauth2, "client_credentials": {"token_url": f"{url}/token"}}
    return toolkit(slug, url, TOOLS, auth=auth, identity={"request": "GET /me", "id": "id", "name": "id"})


@dataclass
class Network:
    app: Deployment
    provider: Recorder
    proxy: TunnelProxy

    def paths(self) -> list[str]:
        return [request.path for request in self.provider.requests]

    def assert_all_went_through_the_proxy(self) -> None:
        assert self.proxy.tunnels == [urlsplit(self.provider.url).netloc] * len(self.provider.requests)


@pytest.fixture(autouse=True)
def no_inherited_proxy(monkeypatch: pytest.MonkeyPatch) -> None:
    for name in PROXY_SETTINGS:
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.lower(), raising=False)


@contextmanager
def network(
    folder: Path, trusted: str | None = "company", name: str = "IP:127.0.0.1", **env: str
) -> Iterator[Network]:
    """The provider's certificate is for `name`, from the authority `company`. `env` may hold `{proxy}`."""
    authorities = {each: Authority(folder, each) for each in ("company", "stranger")}
    with (
        Recorder(answer, authorities["company"].server_context(name)) as provider,
        TunnelProxy(provider.server_port) as proxy,
    ):
        address = urlsplit(proxy.url).netloc
        env = {
            key: value.format(proxy=address)
            for key, value in ({"HTTPS_PROXY": "http://{proxy}"} | env).items()
        }
        env |= catalog_env(folder, definition("intranet", provider.url))
        if trusted:
            env["AUTOMATON_CA_FILE"] = str(authorities[trusted].certificate)
        with Deployment(folder, env) as app:
            yield Network(app, provider, proxy)


def connect_and_call(app: Deployment, slug: str = "intranet", **more: str) -> None:
    app.connect(slug, "u1", "intranet-key", **more)
    assert app.result(f"{slug}.ping", {}, entity_id="u1") == {"id": "seven"}


def subscribe_and_post(net: Network) -> Subscriber:
    made = net.app.rpc("Triggers.CreateHook", toolkit="github")
    subscriber = subscribe(net.app, net.provider, "github.issue_opened", hook_id=made["hook"]["id"])
    assert outcome(post(made["hook"]["url"], issue_opened(7), secret=made["secret"])) == "accepted"
    return subscriber


def test_a_key_check_and_a_call_use_the_proxy_and_the_extra_authority(tmp_path: Path) -> None:
    with network(tmp_path) as net:
        connect_and_call(net.app)
        assert net.paths() == ["/me", "/ping"]
        net.assert_all_went_through_the_proxy()


def test_so_do_an_oauth_exchange_a_refresh_and_a_revocation(tmp_path: Path) -> None:
    with network(tmp_path) as net, httpx.Client(trust_env=False, timeout=60) as browser:
        app = net.app
        app.rpc("Connections.SetAuthConfig", toolkit="intranet", client_id="client", client_secret="secret")
        begun = app.rpc(
            "Connections.InitiateConnection", toolkit="intranet", entity_id="u1", auth_scheme="oauth2"
        )
        sent_on = browser.post(begun["redirectUrl"], data={"go": ""})
        consent = httpx.URL(sent_on.headers["location"]).params
        browser.get(
            consent["redirect_uri"], params={"code": "c", "state": consent["state"]}
        ).raise_for_status()

        assert app.result("intranet.ping", {}, entity_id="u1") == {"id": "seven"}
        account = begun["connectedAccount"]["id"]
        assert app.rpc("Connections.DeleteConnectedAccount", connected_account_id=account)[
            "revokedAtProvider"
        ]
        assert net.paths() == ["/token", "/me", "/ping", "/token", "/ping", "/revoke"]
        net.assert_all_went_through_the_proxy()


def test_so_does_a_client_credentials_grant(tmp_path: Path) -> None:
    with network(tmp_path) as net:
        connect_and_call(net.app, auth_scheme="client_credentials", key_id="client")
        assert net.paths() == ["/token", "/me", "/ping"]
        net.assert_all_went_through_the_proxy()


def test_so_does_a_projects_own_toolkit_in_an_allowed_range(tmp_path: Path) -> None:
    with network(tmp_path, AUTOMATON_EGRESS_ALLOW="127.0.0.1/32") as net:
        net.app.rpc(
            "Connections.UploadToolkit", definition=yaml.safe_dump(definition("own", net.provider.url))
        )
        connect_and_call(net.app, "own")
        assert net.paths() == ["/me", "/ping"]
        net.assert_all_went_through_the_proxy()


def test_so_does_a_delivery(tmp_path: Path) -> None:
    with network(tmp_path, **EVENTS_ENV) as net:
        [event] = subscribe_and_post(net).wait_for()
        assert event["data"]["issue"]["number"] == 7
        net.assert_all_went_through_the_proxy()


def test_the_proxy_does_not_open_a_private_address_to_subscriptions(tmp_path: Path) -> None:
    with network(tmp_path) as net:
        with pytest.raises(RpcError, match="AUTOMATON_EGRESS_ALLOW"):
            subscribe_and_post(net)
        assert net.proxy.tunnels == []


def test_the_proxy_gets_its_password_and_the_provider_does_not(tmp_path: Path) -> None:
    with network(tmp_path, HTTPS_PROXY="http://staff:gate@{proxy}") as net:
        connect_and_call(net.app)
        assert set(net.proxy.authorizations) == {f"Basic {base64.b64encode(b'staff:gate').decode()}"}
        assert not [request for request in net.provider.requests if "proxy-authorization" in request.headers]


@pytest.mark.parametrize("exempt", ["127.0.0.1", "localhost,127.0.0.0/8"])
def test_a_host_in_no_proxy_is_reached_directly(tmp_path: Path, exempt: str) -> None:
    with network(tmp_path, NO_PROXY=exempt) as net:
        connect_and_call(net.app)
        assert net.proxy.tunnels == []


@pytest.mark.parametrize("route", [{}, {"NO_PROXY": "127.0.0.1"}], ids=["proxied", "direct"])
@pytest.mark.parametrize(
    ("trusted", "name"),
    [(None, "IP:127.0.0.1"), ("stranger", "IP:127.0.0.1"), ("company", "DNS:localhost")],
    ids=["no extra authority", "another authority", "another host's certificate"],
)
def test_verification_stays_on(tmp_path: Path, trusted: str | None, name: str, route: dict[str, str]) -> None:
    with network(tmp_path, trusted, name, **route, **EVENTS_ENV) as net:
        with pytest.raises(RpcError, match="certificate") as refusal:
            net.app.connect("intranet", "u1", "intranet-key")
        assert refusal.value.reason == "ERROR_REASON_PROVIDER_UNAVAILABLE"

        # An import stores a key without asking the provider, so that a call can be tried too.
        row = {"entity_id": "u2", "toolkit": "intranet", "api_key": "intranet-key"}
        net.app.rpc("Connections.ImportConnectedAccounts", accounts=[row])
        response = net.app.call("intranet.ping", {}, entity_id="u2")
        assert response["status"] == "CALL_STATUS_FAILED"
        assert "certificate" in response["error"]["message"]

        subscribe_and_post(net)
        [listed] = eventually(lambda: net.app.rpc("Triggers.ListDeliveries").get("deliveries"))
        attempts = eventually(
            lambda: net.app.rpc("Triggers.GetDelivery", delivery_id=listed["id"])["delivery"].get("attempts")
        )
        assert "certificate" in attempts[0]["error"]
        assert net.paths() == []


@pytest.mark.parametrize("content", [None, "", "not a certificate"], ids=["missing", "empty", "not PEM"])
def test_an_unusable_authority_file_stops_start_up(tmp_path: Path, content: str | None) -> None:
    file = tmp_path / "authority.pem"
    if content is not None:
        file.write_text(content)
    deployment = Deployment(tmp_path, {"AUTOMATON_CA_FILE": str(file)})
    with pytest.raises(RuntimeError, match="AUTOMATON_CA_FILE"), deployment:
        pass
