"""Minting, and what follows it, behind a proxy and with a certificate from a private authority."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest

from harness.automaton import HTTP, Deployment
from harness.broker import MINT_PATH, Mint, Session, app_env, mount, open_session, refusal_of, result_of
from harness.private_network import Authority, TunnelProxy
from harness.recorder import Recorder, Reply, Request, json_reply

HERE = {"owner": "acme", "repo": "platform"}
API = "/api/v3"


@pytest.fixture(autouse=True)
def no_inherited_proxy(monkeypatch: pytest.MonkeyPatch) -> None:
    for name in ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.lower(), raising=False)


@contextmanager
def enterprise(folder: Path, trusted: str) -> Iterator[tuple[Deployment, Session, Recorder, TunnelProxy]]:
    """An Enterprise Server whose certificate is from the authority `company`."""
    authorities, mint = {name: Authority(folder, name) for name in ("company", "stranger")}, Mint()

    def answer(request: Request) -> Reply:
        unprefixed = Request(request.method, request.target.removeprefix(API), request.headers, request.body)
        threads = {"repository": {"pullRequest": {"reviewThreads": {"totalCount": 0}}}}
        reply = mint.answer(unprefixed) or json_reply({"number": 7, "data": threads})
        # Each request then needs a connection of its own, which the proxy can count.
        reply.headers["connection"] = "close"
        return reply

    with (
        Recorder(answer, authorities["company"].server_context()) as github,
        TunnelProxy(github.server_port) as proxy,
    ):
        env = {"HTTPS_PROXY": proxy.url, "AUTOMATON_CA_FILE": str(authorities[trusted].certificate)}
        app = Deployment(folder, app_env(github.url + API))
        app.servers[0].env |= env
        with app:
            yield app, open_session(app, "coder", mount("acme/platform")), github, proxy


def test_minting_calls_and_git_use_the_proxy_and_the_extra_authority(tmp_path: Path) -> None:
    with enterprise(tmp_path, "company") as (app, session, github, proxy):
        assert result_of(session.call("issue_read", method="get", issue_number=7, **HERE)) == {"number": 7}
        threads = session.call("pull_request_read", method="get_review_comments", pullNumber=7, **HERE)
        assert result_of(threads) == {"totalCount": 0}
        refs = "acme/platform.git/info/refs"
        HTTP.get(
            f"{app.url()}/git/{refs}?service=git-upload-pack", auth=("x", session.token)
        ).raise_for_status()
        assert [request.path for request in github.requests] == [
            f"{API}/repos/acme/platform/installation",
            *(API + MINT_PATH, f"{API}/repos/acme/platform/issues/7"),
            *(API + MINT_PATH, "/api/graphql"),
            *(API + MINT_PATH, f"/{refs}"),
        ]
        assert proxy.tunnels == [f"127.0.0.1:{github.server_port}"] * len(github.requests)


def test_the_apps_jwt_is_not_sent_to_a_host_that_another_authority_vouches_for(tmp_path: Path) -> None:
    with enterprise(tmp_path, "stranger") as (_, session, github, proxy):
        assert "certificate" in refusal_of(session.call("issue_read", method="get", issue_number=7, **HERE))
        assert proxy.tunnels and github.requests == []
