"""A change at a remote MCP server shows as a difference, and does nothing until it is accepted."""

import json

import yaml

from harness.automaton import Deployment
from harness.custom_toolkit import toolkit
from harness.process import CHECKOUT, Process, free_port

KEY = "notebook-key"


def test_an_upstream_change_is_a_difference_until_it_is_accepted(tmp_path):
    port, file = free_port(), tmp_path / "notebook.yaml"
    program = CHECKOUT / "tests/counterparts/mcp-server.mjs"
    command = ["node", program, str(port), tmp_path / "notes", "stateful", "sse"]
    with (
        Process(command, port, tmp_path / "notebook.log", {"KEY": KEY}) as server,
        Deployment(tmp_path, {"AUTOMATON_EGRESS_ALLOW": "127.0.0.1/32"}) as app,
    ):

        def run(*arguments, status=0):
            done = app.cli("toolkit", *arguments, str(file))
            assert done.returncode == status, done.stdout + done.stderr
            return done.stdout

        def differences(status):
            return {
                it["tool"]: it
                for it in json.loads(run("--json", "pin", "--entity=u1", status=status))["differences"]
            }

        def live_tools():
            listed = app.rpc("Tools.ListTools", toolkit="notebook")["tools"]
            return {tool["slug"].removeprefix("notebook."): tool["description"] for tool in listed}

        file.write_text(yaml.safe_dump(toolkit("notebook", f"{server.url}/mcp", {}, mcp=True)))
        run("add")
        app.connect("notebook", "u1", KEY)
        run("pin", "--entity=u1", "--accept")
        run("add")
        assert differences(status=0) == {}
        pinned, tools = file.read_text(), live_tools()
        assert set(tools) == {"add_numbers", "write_note", "fail"}
        assert app.result("notebook.add_numbers", {"a": 40, "b": 2, "confirm": True}, entity_id="u1") == {
            "sum": 42
        }

        server.kill()
        server.env["CHANGED"] = "1"
        server.start()
        changed = differences(status=1)
        assert set(changed) == {"write_note", "fail", "read_notes"}
        assert changed["fail"]["after"] is None and changed["read_notes"]["before"] is None
        assert "+ description: Publishes the note." in run("pin", "--entity=u1", status=1)
        assert file.read_text() == pinned
        assert live_tools() == tools

        run("pin", "--entity=u1", "--accept")
        run("add")
        assert differences(status=0) == {}
        assert live_tools()["write_note"] == "Publishes the note."
        assert set(live_tools()) == {"add_numbers", "write_note", "read_notes"}
        assert app.result("notebook.read_notes", {}, entity_id="u1") == {"text": "none"}
