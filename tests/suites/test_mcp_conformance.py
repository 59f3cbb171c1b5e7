"""The official MCP conformance suite, on each protocol revision."""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest
import yaml

from harness.automaton import Deployment
from harness.custom_toolkit import catalog_env, toolkit
from harness.process import CHECKOUT, Process, free_port
from harness.recorder import Recorder, Reply, Request, json_reply

COUNTERPARTS = CHECKOUT / "tests/counterparts"
# The suite has no frozen set of requirements for the oldest revision.
SELECTIONS = {
    "2025-06-18": ["--suite", "all", "--spec-version"],
    "2025-11-25": ["--requirements"],
    "2026-07-28": ["--requirements"],
}
# The suite calls these as `test_<name>`.
FIXTURES = ["simple_text", "error_handling", "logging_tool", "streaming_elicitation"]


def answer(request: Request) -> Reply:
    if request.path == "/error_handling":
        return json_reply({"message": "This tool always fails."}, 422)
    return json_reply({"text": "A line of text."})


@pytest.fixture(scope="module")
def provider() -> Iterator[Recorder]:
    with Recorder(answer) as recorder:
        yield recorder


@pytest.fixture(scope="module")
def mcp_url(tmp_path_factory: pytest.TempPathFactory, provider: Recorder) -> Iterator[str]:
    folder = tmp_path_factory.mktemp("conformance")
    tools = {
        name: {
            "description": f"The fixture {name}.",
            "class": "read",
            "request": f"GET /{name}",
            "result": {"text": "string"},
        }
        for name in FIXTURES
    }
    with Deployment(folder, catalog_env(folder, toolkit("test", provider.url, tools))) as app:
        app.connect("test", "u1", "fixture-key")
        token = app.rpc("Tools.CreateSession", entity_id="u1", tools=["test.*"], list_tools=True)["token"]
        port = free_port()
        command = ["node", COUNTERPARTS / "bearer-proxy.mjs", str(port), str(app.servers[0].port)]
        with Process(command, port, folder / "proxy.log", {"TOKEN": token}) as proxy:
            yield f"{proxy.url}/mcp"


@pytest.mark.parametrize("revision", SELECTIONS)
def test_every_scenario_that_applies_passes(
    revision: str, mcp_url: str, provider: Recorder, tmp_path: Path
) -> None:
    provider.requests.clear()
    baseline = COUNTERPARTS / f"conformance/{revision}.yaml"
    command = ["conformance", "server", "--url", mcp_url, *SELECTIONS[revision], revision]
    command += ["--expected-failures", str(baseline), "--output-dir", str(tmp_path)]
    run = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert run.returncode == 0, run.stdout[-6000:] + run.stderr
    assert {"/simple_text", "/error_handling"} <= {request.path for request in provider.requests}

    # The exit status leaves out the scenarios that the suite runs but does not score.
    excused = set(yaml.safe_load(baseline.read_text())["server"])
    checks = [
        (re.sub(r"^server-|-\d{4}-\d\d-\d\dT.*", "", report.parent.name), check)
        for report in tmp_path.glob("*/checks.json")
        for check in json.loads(report.read_text())
    ]
    assert "tools-list" in dict(checks)
    assert not [
        check
        for scenario, check in checks
        if check["status"] in ("FAILURE", "WARNING") and not {scenario, f"{scenario}:{check['id']}"} & excused
    ]
