"""Servers on the official MCP SDKs, used as toolkits."""

import json
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import pytest

from harness.automaton import Deployment
from harness.custom_toolkit import catalog_env, toolkit
from harness.process import CHECKOUT, Process, free_port
from harness.recorder import Recorder, Reply, forward_to

KEY = "notebook-key"
PROGRAMS = {
    "typescript": ["node", CHECKOUT / "tests/counterparts/mcp-server.mjs"],
    "python": [sys.executable, CHECKOUT / "tests/counterparts/mcp_server.py"],
}
KINDS = [f"{sdk}-{style}" for sdk in PROGRAMS for style in ("stateful-sse", "stateful-json", "stateless-sse")]
NUMBER = {"type": "integer", "required": True, "description": "A number."}
WRITE_NOTE = {
    "description": "Adds a note to the notebook.",
    "remote": "write-note",
    "arguments": {"text": {"type": "string", "required": True, "description": "The note."}},
}
TOOLS = {
    "add": {
        "description": "Adds two numbers.",
        "class": "read",
        "remote": "add-numbers",
        "arguments": {"a": NUMBER, "b": NUMBER},
    },
    "write_note": WRITE_NOTE | {"class": "write"},
    "overwrite": WRITE_NOTE | {"class": "destructive", "description": "Stands for a dangerous tool."},
    "fail": {"description": "Always fails.", "class": "write", "remote": "fail"},
}


@dataclass
class Notebook:
    app: Deployment
    server: Process
    account: str
    file: Path

    def notes(self) -> list[str]:
        return self.file.read_text().splitlines()

    def write(self, text: str) -> object:
        return self.app.result("notebook.write_note", {"text": text}, entity_id="u1")


def notebook_server(folder: Path, sdk: str, state: str, replies: str, port: int | None = None) -> Process:
    port = port or free_port()
    command = [*PROGRAMS[sdk], str(port), folder / "notes", state, replies]
    return Process(command, port, folder / "notebook.log", {"KEY": KEY})


def deploy(folder: Path, server_url: str) -> Deployment:
    return Deployment(folder, catalog_env(folder, toolkit("notebook", f"{server_url}/mcp", TOOLS, mcp=True)))


@pytest.fixture(scope="module", params=KINDS)
def running(request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Notebook]:
    folder = tmp_path_factory.mktemp("remote")
    with notebook_server(folder, *request.param.split("-")) as server, deploy(folder, server.url) as app:
        yield Notebook(app, server, app.connect("notebook", "u1", KEY), folder / "notes")


@pytest.fixture
def notebook(running: Notebook) -> Notebook:
    running.file.write_text("")
    return running


def test_structured_and_text_results_come_back(notebook: Notebook) -> None:
    assert notebook.app.result("notebook.add", {"a": 40, "b": 2}, entity_id="u1") == {"sum": 42}
    assert notebook.write('café "au lait"') == {"text": 'wrote café "au lait"'}
    assert notebook.notes() == ['café "au lait"']


def test_a_tools_own_error_reaches_the_caller(notebook: Notebook) -> None:
    error = notebook.app.call("notebook.fail", {}, entity_id="u1")["error"]
    assert error["reason"] == "ERROR_REASON_PROVIDER_ERROR"
    assert "the notebook is full" in error["message"]


def test_remote_tools_are_found_gated_and_logged(notebook: Notebook) -> None:
    app = notebook.app
    session = app.rpc("Tools.CreateSession", entity_id="u1", tools=["notebook.*"])
    token = session["token"]
    assert app.rpc("Tools.SearchTools", token, query="add two numbers")["tools"][0]["slug"] == "notebook.add"

    assert app.call("notebook.overwrite", {"text": "x"}, token)["status"] == "CALL_STATUS_NEEDS_CONFIRMATION"
    assert notebook.notes() == []
    app.result("notebook.overwrite", {"text": "x", "confirm": True}, token)
    assert notebook.notes() == ["x"]

    logged = app.rpc("Tools.ListCalls", session_id=session["session"]["id"])["calls"]
    assert [call["status"] for call in logged] == ["CALL_STATUS_SUCCEEDED", "CALL_STATUS_NEEDS_CONFIRMATION"]


def test_the_servers_present_tools_can_be_listed(notebook: Notebook) -> None:
    listed = notebook.app.rpc("Tools.ListRemoteTools", connected_account_id=notebook.account)["toolsJson"]
    assert {tool["name"] for tool in json.loads(listed)} == {"add-numbers", "write-note", "fail"}


def test_an_account_with_a_wrong_key_never_borrows_anothers_session(notebook: Notebook) -> None:
    notebook.write("mine")
    notebook.app.connect("notebook", "u2", "wrong-key")
    response = notebook.app.call("notebook.write_note", {"text": "theirs"}, entity_id="u2")
    assert response["error"]["reason"] == "ERROR_REASON_CREDENTIAL_REJECTED"
    assert notebook.notes() == ["mine"]


def test_after_a_restart_each_write_is_made_once_and_gets_its_own_answer(notebook: Notebook) -> None:
    notebook.write("before")
    notebook.server.kill()
    notebook.server.start()

    texts = [f"after {number}" for number in range(8)]
    with ThreadPoolExecutor(len(texts)) as pool:
        assert list(pool.map(notebook.write, texts)) == [{"text": f"wrote {text}"} for text in texts]
    assert sorted(notebook.notes()) == [*texts, "before"]


@pytest.mark.parametrize("sdk", PROGRAMS)
def test_a_server_that_restarts_as_stateful_gets_a_handshake(sdk: str, tmp_path: Path) -> None:
    with notebook_server(tmp_path, sdk, "stateless", "sse") as server, deploy(tmp_path, server.url) as app:
        notebook = Notebook(app, server, app.connect("notebook", "u1", KEY), tmp_path / "notes")
        notebook.write("before")
        server.kill()
        with notebook_server(tmp_path, sdk, "stateful", "sse", server.port):
            notebook.write("after")
        assert notebook.notes() == ["before", "after"]


@pytest.mark.parametrize("status", [404, 503])
def test_a_gateways_error_during_a_restart_is_not_remembered(status: int, tmp_path: Path) -> None:
    with (
        notebook_server(tmp_path, "typescript", "stateful", "sse") as server,
        Recorder(forward_to(server.port)) as gateway,
        deploy(tmp_path, gateway.url) as app,
    ):
        notebook = Notebook(app, server, app.connect("notebook", "u1", KEY), tmp_path / "notes")
        notebook.write("before")
        server.kill()
        gateway.respond = lambda _: Reply(status, {}, b"no backend")
        assert app.call("notebook.add", {"a": 1, "b": 2}, entity_id="u1")["status"] == "CALL_STATUS_FAILED"

        server.start()
        gateway.respond = forward_to(server.port)
        notebook.write("after")
        assert notebook.notes() == ["before", "after"]
