"""A real forge decides which keys are good."""

from collections.abc import Iterator

import pytest

from harness.automaton import Deployment, RpcError
from harness.gitea import Gitea

WRONG_KEY = "0123456789abcdef0123456789abcdef01234567"


@pytest.fixture(scope="module")
def gitea() -> Iterator[Gitea]:
    with Gitea() as server:
        yield server


@pytest.fixture(scope="module")
def app(tmp_path_factory: pytest.TempPathFactory, gitea: Gitea) -> Iterator[Deployment]:
    with Deployment(tmp_path_factory.mktemp("gitea"), {"AUTOMATON_GITHUB_BASE_URL": gitea.api_url}) as app:
        yield app


def assert_refused(app: Deployment, account: str) -> None:
    with pytest.raises(RpcError) as refusal:
        app.rpc("Connections.SubmitApiKey", connected_account_id=account, api_key=WRONG_KEY)
    assert refusal.value.reason == "ERROR_REASON_CREDENTIAL_REJECTED"
    assert WRONG_KEY not in str(refusal.value)


def test_a_rejected_key_is_refused_at_once_and_a_good_one_can_follow(app: Deployment, gitea: Gitea) -> None:
    begun = app.rpc("Connections.InitiateConnection", toolkit="github", entity_id="u1", auth_scheme="api_key")
    account = begun["connectedAccount"]["id"]
    assert_refused(app, account)
    unchanged = app.rpc("Connections.GetConnectedAccount", connected_account_id=account)["connectedAccount"]
    assert unchanged["status"] == "ACCOUNT_STATUS_PENDING"
    response = app.call("github.list_my_repos", {}, entity_id="u1")
    assert response["error"]["reason"] == "ERROR_REASON_ACCOUNT_NOT_CONNECTED"

    connected = app.rpc("Connections.SubmitApiKey", connected_account_id=account, api_key=gitea.token)
    assert connected["connectedAccount"]["status"] == "ACCOUNT_STATUS_ACTIVE"
    assert connected["connectedAccount"]["identity"]["name"] == "alice"


def test_a_rejected_key_leaves_a_working_account_as_it_was(app: Deployment, gitea: Gitea) -> None:
    assert_refused(app, app.connect("github", "u2", gitea.token))
    assert app.result("github.create_repo", {"name": "notes"}, entity_id="u2")["full_name"] == "alice/notes"
