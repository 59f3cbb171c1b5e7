"""The tools of github-mcp-server v1.3.0, and a stand-in that serves them.

In the file, a name that ends in `?` is optional, and `a|b` is an enumeration.
"""

import json
from pathlib import Path
from typing import Any

from harness.automaton import Json
from harness.process import CHECKOUT, Process, free_port

COUNTERPARTS = CHECKOUT / "tests/counterparts"
OWN_TOOLS = (
    "upsert_issue_comment",
    "delete_issue_comment",
    "download_comment_attachment",
    "enable_pull_request_auto_merge",
    "actions_secret_list",
    "actions_secret_write",
    "rerun_failed_jobs",
    "rerun_failed_jobs_for_pr_head",
)


def _schema(short: Any) -> Json:
    if isinstance(short, list):
        return {"type": "array", "items": _schema(short[0])}
    if isinstance(short, dict):
        return {
            "type": "object",
            "properties": {name.removesuffix("?"): _schema(each) for name, each in short.items()},
            "required": [name for name in short if not name.endswith("?")],
            "additionalProperties": False,
        }
    return {"type": "string", "enum": short.split("|")} if "|" in short else {"type": short}


UPSTREAM_SCHEMAS = {
    name: _schema(short)
    for name, short in json.loads((COUNTERPARTS / "github-mcp-tools.json").read_text()).items()
}
EVERY_TOOL = [*UPSTREAM_SCHEMAS, *OWN_TOOLS]


def methods(tool: str, schema: Json) -> list[str | None]:
    # This tool's schema leaves its methods to the description.
    if tool == "sub_issue_write":
        return ["add", "reprioritize", "remove"]
    return list(schema["properties"].get("method", {}).get("enum", [None]))


class Upstream(Process):
    """`replies` has the content that a tool answers with. Any other tool answers with an empty object."""

    def __init__(self, folder: Path, replies: Json) -> None:
        port, plan = free_port(), folder / "upstream.json"
        plan.write_text(json.dumps({"schemas": UPSTREAM_SCHEMAS, "replies": replies}))
        command = ["node", str(COUNTERPARTS / "github-mcp-server.mjs"), str(port), str(plan)]
        super().__init__(command, port, folder / "upstream.log")
