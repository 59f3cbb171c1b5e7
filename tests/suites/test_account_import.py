"""A large import that is killed on the way, and run again."""

import json
import subprocess

import pytest

from harness.automaton import BINARY, Deployment
from harness.whoami import WHOAMI, Whoami, key_of

USERS = [f"user{number}" for number in range(20_000)]


def rows(users):
    return "".join(
        json.dumps({"entity_id": user, "toolkit": "whoami", "api_key": key_of(user)}) + "\n" for user in users
    )


def stored_accounts(app):
    accounts, token = [], ""
    while True:
        page = app.rpc("Connections.ListConnectedAccounts", page_size=500, page_token=token)
        accounts += page.get("connectedAccounts", [])
        if not (token := page.get("nextPageToken")):
            return accounts


@pytest.mark.parametrize(
    ("store", "victim"), [("sqlite", "server"), ("postgres", "server"), ("postgres", "command")]
)
def test_20_000_accounts_are_each_imported_once_across_a_kill(tmp_path, postgres, store, victim):
    database = postgres.new_database() if store == "postgres" else None
    file = tmp_path / "accounts.jsonl"
    file.write_text(rows(USERS))
    with Whoami() as provider, Deployment(tmp_path, provider.catalog(tmp_path), database) as app:
        command = [BINARY, "accounts", "import", "-"]
        with subprocess.Popen(
            command, env=app.cli_env(), stdin=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        ) as importer:
            # The pipe holds little, so the import is at work on these rows when the write returns.
            importer.stdin.write(rows(USERS[:10_250]))
            importer.stdin.flush()
            if victim == "server":
                app.servers[0].kill()
                assert "safe to run it again" in importer.communicate(timeout=60)[1]
                app.servers[0].start()
            else:
                importer.kill()
        assert importer.returncode != 0

        before = stored_accounts(app)
        assert 0 < len(before) < len(USERS)
        rerun = app.cli("accounts", "import", "--json", str(file))
        assert rerun.returncode == 0, rerun.stderr
        report = json.loads(rerun.stdout)
        assert report["created"] + report["updated"] == len(USERS)
        assert report["updated"] >= len(before)

        after = stored_accounts(app)
        assert sorted(account["entityId"] for account in after) == sorted(USERS)
        assert {account["id"] for account in before} <= {account["id"] for account in after}
        for user in [*USERS[::250], *USERS[len(before) - 2 : len(before) + 2], USERS[-1]]:
            assert app.result(WHOAMI, {}, entity_id=user) == {"sub": user}
