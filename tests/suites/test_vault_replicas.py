"""What one replica decides about accounts and keys, every replica obeys."""

import base64
import secrets
import time

import pytest

from harness.automaton import Deployment, RpcError
from harness.callers import SUCCEEDED, Callers
from harness.process import eventually
from harness.whoami import Whoami, key_of


@pytest.fixture(scope="module")
def provider():
    with Whoami() as provider:
        yield provider


@pytest.fixture(scope="module")
def app(tmp_path_factory, postgres, provider):
    folder, replicas = tmp_path_factory.mktemp("replicas"), {"connections": 2, "tools": 2}
    with Deployment(folder, provider.catalog(folder), postgres.new_database(), replicas) as app:
        yield app


@pytest.fixture
def user():
    return f"user-{secrets.token_hex(4)}"


def assert_stops_calls(app, provider, tokens, user, take_away, reason):
    """Calls run all the while, so that every replica holds fresh leases when `take_away` is called."""
    with Callers(app, [(token, user) for token in tokens], count=8) as callers:
        assert {call.outcome for call in callers.next_calls()} == {SUCCEEDED}
        take_away()
        answered = time.monotonic()
        callers.next_calls()
    late = [call for call in callers.calls if call.began > answered]
    assert {call.outcome for call in late} == {reason}
    assert {call.tag for call in callers.calls if call.outcome == SUCCEEDED} <= provider.tags
    assert not {call.tag for call in late} & provider.tags


def session_token(app, key, user):
    return app.rpc("Tools.CreateSession", key, entity_id=user, tools=["whoami.*"])["token"]


@pytest.mark.parametrize(
    ("method", "reason"),
    [
        ("DisableConnectedAccount", "ERROR_REASON_ACCOUNT_DISABLED"),
        ("DeleteConnectedAccount", "ERROR_REASON_ACCOUNT_NOT_CONNECTED"),
        ("DeleteConnectedAccounts", "ERROR_REASON_ACCOUNT_NOT_CONNECTED"),
    ],
)
def test_no_replica_starts_a_call_with_an_account_that_was_taken_away(app, provider, user, method, reason):
    account = app.connect("whoami", user, key_of(user))
    request = {"entity_id": user} if method.endswith("s") else {"connected_account_id": account}
    tokens = [app.key(), session_token(app, app.key(), user)]
    assert_stops_calls(
        app, provider, tokens, user, lambda: app.rpc(f"Connections.{method}", None, 1, **request), reason
    )


def test_every_replica_uses_an_account_as_soon_as_it_is_enabled_again(app, user):
    account = app.connect("whoami", user, key_of(user))
    app.rpc("Connections.DisableConnectedAccount", connected_account_id=account)
    with Callers(app, [(app.key(), user)], count=8) as callers:
        assert {call.outcome for call in callers.next_calls()} == {"ERROR_REASON_ACCOUNT_DISABLED"}
        app.rpc("Connections.EnableConnectedAccount", None, 1, connected_account_id=account)
        assert {call.outcome for call in callers.next_calls()} == {SUCCEEDED}


def test_no_replica_accepts_a_revoked_key_or_a_session_that_it_opened(app, provider, user):
    project = app.rpc("Admin.CreateProject", name="revoking")
    made = app.rpc("Admin.CreateProjectKey", project_id=project["project"]["id"])
    app.connect("whoami", user, key_of(user), made["apiKey"])

    def revoke():
        for replica in (0, 1):
            app.rpc("Connections.ListConnectedAccounts", made["apiKey"], replica)
        app.rpc("Admin.RevokeProjectKey", key_id=made["key"]["id"])

    tokens = [made["apiKey"], session_token(app, made["apiKey"], user)]
    assert_stops_calls(app, provider, tokens, user, revoke, "ERROR_REASON_UNAUTHENTICATED")
    for replica in (0, 1):
        with pytest.raises(RpcError) as refusal:
            app.rpc("Connections.ListConnectedAccounts", made["apiKey"], replica)
        assert refusal.value.reason == "ERROR_REASON_UNAUTHENTICATED"
        assert app.rpc("Connections.ListConnectedAccounts", project["apiKey"], replica)["connectedAccounts"]


@pytest.mark.parametrize("attempt", range(3))
def test_replicas_that_migrate_an_empty_database_together_make_one_project(tmp_path, postgres, attempt):
    replicas = {"connections": 4, "tools": 4}
    with Deployment(tmp_path, database_url=postgres.new_database(), replicas=replicas) as app:
        for replica in range(4):
            projects = app.rpc("Admin.ListProjects", None, replica)["projects"]
            assert [project["name"] for project in projects] == ["default"]
            assert app.rpc("Tools.CreateSession", None, replica, entity_id="u1", tools=["github.*"])["token"]


def test_of_replicas_that_start_together_with_different_master_keys_only_one_serves(tmp_path, postgres):
    app = Deployment(tmp_path, database_url=postgres.new_database(), replicas={"connections": 3})
    try:
        for server in app.servers:
            server.env["AUTOMATON_MASTER_KEY"] = base64.b64encode(secrets.token_bytes(32)).decode()
            server.spawn()
        eventually(lambda: all(server.is_ready() or server.child.poll() for server in app.servers), 60)
        refused = [server for server in app.servers if not server.is_ready()]
        assert len(refused) == 2
        assert all("wrong master key" in server.log.read_text() for server in refused)
    finally:
        app.__exit__()
