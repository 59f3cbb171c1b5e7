"""A toolkit imported from Gitea's own description works on that Gitea, with no edits."""

from harness.automaton import HTTP, Deployment
from harness.gitea import Gitea


def test_it_creates_a_repository_and_an_issue(tmp_path):
    spec, catalog = tmp_path / "swagger.v1.json", tmp_path / "catalog"
    app = Deployment(tmp_path, {"AUTOMATON_CATALOG_DIR": str(catalog)})
    with Gitea() as gitea:
        spec.write_bytes(HTTP.get(f"{gitea.url}/swagger.v1.json").raise_for_status().content)
        # The description names no host.
        imported = app.cli(
            "toolkit", "import", str(spec), "--slug=gitea", f"--out={catalog}", f"--base-url={gitea.url}"
        )
        assert imported.returncode == 0, imported.stderr
        linted = app.cli("toolkit", "lint", str(catalog / "toolkits/gitea.yaml"))
        assert linted.returncode == 0, linted.stdout

        with app:
            app.connect("gitea", "u1", gitea.token)
            made = app.result(
                "gitea.create_current_user_repo", {"name": "notes", "private": True}, entity_id="u1"
            )
            assert made["full_name"] == "alice/notes"
            arguments = {"owner": "alice", "repo": "notes", "title": "Café is closed", "body": "Since noon."}
            number = app.result("gitea.issue_create_issue", arguments, entity_id="u1")["number"]

        headers = {"authorization": f"token {gitea.token}"}
        issue = HTTP.get(f"{gitea.api_url}/repos/alice/notes/issues/{number}", headers=headers).json()
        assert (issue["title"], issue["body"]) == ("Café is closed", "Since noon.")
