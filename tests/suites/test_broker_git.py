"""Real git and `automaton checkout`, through the proxy to `git http-backend`."""

import json
import os
import shutil
import subprocess
import uuid
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pytest

from bench.machine import peak_resident_bytes, resident_bytes
from harness.automaton import BINARY, Deployment, Json
from harness.broker import Mint, Session, allow, app_env, mount, open_session, refusal_of, result_of
from harness.git_host import GIT_ENV, GitHost
from harness.recorder import Recorder, Reply, Request, json_reply

MB = 10**6


class Api:
    """What the broker's checks ask of GitHub, answered from the repositories themselves."""

    def __init__(self, host: GitHost) -> None:
        self.host = host

    def __call__(self, request: Request) -> Reply:
        if reply := self.host.mint.answer(request):
            return reply
        _, _, owner, name, *rest = request.path.split("/", 5)
        match request.method, rest:
            case "GET", []:
                return json_reply({"default_branch": "main"})
            case "GET", ["pulls"]:
                return json_reply([{"head": {"ref": "merging"}, "auto_merge": {"merge_method": "merge"}}])
            case "GET", ["compare", span]:
                log = self.host.git(
                    f"{owner}/{name}", "log", "--reverse", "--format=%H %ae %P", span.replace("...", "..")
                )
                return json_reply({"commits": [self._commit(*line.split()) for line in log.splitlines()]})
            case "POST", ["pulls"]:
                return json_reply({"id": 1, "number": 1}, 201)
        return json_reply({"message": "Not Found"}, 404)

    @staticmethod
    def _commit(sha: str, email: str, *parents: str) -> Json:
        return {
            "sha": sha,
            "commit": {"author": {"email": email}},
            "parents": [{"sha": it} for it in parents],
        }


@dataclass
class Sandbox:
    """Where a session works. It holds the session's token and nothing else."""

    app: Deployment
    session: Session
    root: Path
    name: str

    @property
    def folder(self) -> Path:
        return self.root / "workspace/app"

    def run(self, *command: str | Path, within: Path | None = None) -> subprocess.CompletedProcess[str]:
        env = GIT_ENV | {"AUTOMATON_URL": self.app.url(), "AUTOMATON_API_KEY": self.session.token}
        env["HOME"] = str(self.root)
        return subprocess.run(
            command, cwd=within or self.root, env=env, capture_output=True, text=True, timeout=120
        )

    def check_out(self) -> "Sandbox":
        ended = self.run(BINARY, "checkout", "--root", self.root)
        assert ended.returncode == 0, ended.stderr
        return self

    def git(self, *arguments: str) -> str:
        ended = self.run("git", *arguments, within=self.folder)
        assert ended.returncode == 0, ended.stderr
        return ended.stdout.strip()

    def refused(self, *arguments: str) -> str:
        ended = self.run("git", *arguments, within=self.folder if self.folder.exists() else None)
        assert ended.returncode != 0, ended.stderr
        return ended.stderr

    def commit(self, *options: str, size: int = 10) -> str:
        (self.folder / uuid.uuid4().hex).write_bytes(os.urandom(size))
        self.git("add", ".")
        self.git("commit", "--message=Change", *options)
        return self.git("rev-parse", "HEAD")

    def url(self, repository: str, token: str | None = None) -> str:
        return f"{self.app.url().replace('//', f'//x:{token or self.session.token}@')}/git/{repository}.git"

    def open_pull_request(self, head: str) -> Json:
        where = {"owner": "acme", "repo": self.name}
        return self.session.call("create_pull_request", title="Change", head=head, base="main", **where)


@dataclass
class Repository:
    app: Deployment
    host: GitHost
    folder: Path
    name: str

    def git(self, *arguments: str) -> str:
        return self.host.git(f"acme/{self.name}", *arguments)

    def sandbox(self, ref: str | None = None, **capabilities: str) -> Sandbox:
        agent = "-".join(["pinned" if ref else "plain", *capabilities])
        entry = mount("acme/{{payload.name}}", ref and "{{payload.ref}}", **capabilities)
        payload = json.dumps({"name": self.name, "ref": ref})
        session = open_session(self.app, agent, entry | {"mountPath": "/workspace/app"}, payload_json=payload)
        (self.folder / session.id).mkdir()
        return Sandbox(self.app, session, self.folder / session.id, self.name)


@pytest.fixture(scope="module")
def served(tmp_path_factory: pytest.TempPathFactory) -> Iterator[tuple[Deployment, GitHost]]:
    folder = tmp_path_factory.mktemp("git")
    with (
        GitHost(folder / "host", Mint()) as host,
        Recorder(Api(host)) as api,
        Deployment(folder, app_env(api.url) | {"AUTOMATON_GITHUB_GIT_URL": host.url}) as app,
    ):
        allow(app)
        yield app, host


@pytest.fixture
def repository(served: tuple[Deployment, GitHost], tmp_path: Path) -> Repository:
    made = Repository(*served, tmp_path, uuid.uuid4().hex)
    made.host.create(f"acme/{made.name}", iter([("README", b"Hello\n")]))
    return made


def test_checkout_clones_a_mount_and_leaves_no_token_on_disk(repository: Repository) -> None:
    sandbox = repository.sandbox().check_out()
    assert (sandbox.folder / "README").read_text() == "Hello\n"
    assert sandbox.session.id in sandbox.git("config", "user.email")
    on_disk = b"".join(file.read_bytes() for file in sandbox.root.rglob("*") if file.is_file())
    assert sandbox.session.token.encode() not in on_disk and b"ghs_" not in on_disk


@pytest.mark.parametrize(
    ("ref", "on"),
    [("topic", "topic"), ("refs/heads/topic", "topic"), ("v1", ""), ("refs/pull/7/head", "")],
)
def test_checkout_goes_to_the_mounts_ref(repository: Repository, ref: str, on: str) -> None:
    person = ("-c", "user.name=bob", "-c", "user.email=bob@example.com")
    tip = repository.git(*person, "commit-tree", "main^{tree}", "-p", "main", "-m", "Next")
    for name in ("heads/topic", "tags/v1", "pull/7/head"):
        repository.git("update-ref", f"refs/{name}", tip)
    sandbox = repository.sandbox(ref).check_out()
    assert (sandbox.git("rev-parse", "HEAD"), sandbox.git("branch", "--show-current")) == (tip, on)


@pytest.mark.parametrize("version", [0, 2])
def test_plain_git_clones_with_the_session_token_as_its_password(
    repository: Repository, version: int
) -> None:
    # With this many refs to ask for, git compresses its request.
    person = ("-c", "user.name=bob", "-c", "user.email=bob@example.com")
    for number in range(30):
        repository.git(
            "branch", f"b{number}", repository.git(*person, "commit-tree", "main^{tree}", "-m", f"{number}")
        )
    sandbox = repository.sandbox(contents="read")
    url = sandbox.url(f"acme/{repository.name}")
    cloned = sandbox.run("git", "-c", f"protocol.version={version}", "clone", url, sandbox.folder)
    assert cloned.returncode == 0, cloned.stderr
    assert sandbox.git("rev-parse", "origin/b29") == repository.git("rev-parse", "b29")


# Over 1 MB, git probes with an empty request and then sends in chunks.
@pytest.mark.parametrize("size", [10, 3 * MB])
def test_a_push_to_a_branch_arrives_and_one_to_the_default_branch_does_not(
    repository: Repository, size: int
) -> None:
    sandbox, before = repository.sandbox().check_out(), repository.git("rev-parse", "main")
    tip = sandbox.commit(size=size)
    shown = sandbox.refused("push", "origin", "main")
    assert (
        "! [remote rejected] main -> main (changing the default branch needs the capability merge: write"
        in shown
    )
    sandbox.git("push", "origin", "HEAD:refs/heads/work/fix")
    assert repository.git("rev-parse", "main", "work/fix").split() == [before, tip]


@pytest.mark.parametrize(
    "refspecs",
    [["HEAD:refs/tags/v1"], [":old"], ["HEAD:refs/heads/merging"], ["HEAD:refs/heads/fine", "+HEAD:main"]],
    ids=["a tag", "a deletion", "a branch with auto-merge", "the default branch beside another"],
)
def test_only_merge_lets_a_push_touch(repository: Repository, refspecs: list[str]) -> None:
    repository.git("branch", "old", "main")
    before = repository.git("show-ref")
    coder, merger = repository.sandbox().check_out(), repository.sandbox(merge="write").check_out()
    coder.commit()
    shown = coder.refused("push", "origin", *refspecs)
    assert shown.count("[remote rejected]") == len(refspecs) and "merge: write" in shown
    assert repository.git("show-ref") == before
    merger.commit()
    merger.git("push", "origin", *refspecs)
    assert repository.git("show-ref") != before


def test_a_push_under_contents_read_is_refused_and_mints_nothing(repository: Repository) -> None:
    sandbox = repository.sandbox(contents="read").check_out()
    sandbox.commit()
    minted = len(repository.host.mint.scopes)
    shown = sandbox.refused("push", "origin", "HEAD:refs/heads/fix")
    assert shown.startswith("remote: ") and "contents: write" in shown and "403" in shown
    assert len(repository.host.mint.scopes) == minted and repository.git("branch", "--list", "fix") == ""


def test_git_serves_only_mounts_and_only_to_live_sessions(repository: Repository) -> None:
    repository.host.create("acme/unmounted", iter([("README", b"Private\n")]))
    assert repository.app.cli("repos", "allow", "acme/unmounted", "--unmounted").returncode == 0
    sandbox = repository.sandbox().check_out()
    shown = sandbox.refused("ls-remote", sandbox.url("acme/unmounted"))
    assert shown.startswith("remote: repository is not authorized for this project")
    repository.app.rpc("Tools.RevokeSession", session_id=sandbox.session.id)
    assert "Authentication failed" in sandbox.refused("fetch")


def test_pushed_commits_pass_the_author_check(repository: Repository) -> None:
    first = repository.sandbox().check_out()
    for options in ([], ["--author=bob <bob@example.com>"], []):
        first.commit(*options)
    first.git("push", "origin", "HEAD:refs/heads/fix")
    first.commit()
    first.git("push", "origin", "HEAD:refs/heads/fix")
    second = repository.sandbox("fix").check_out()
    second.commit()
    second.commit()
    second.git("push")
    assert result_of(second.open_pull_request("fix"))["number"] == 1


def test_so_do_commits_that_were_amended_and_pushed_by_force(repository: Repository) -> None:
    sandbox = repository.sandbox().check_out()
    sandbox.commit()
    for options in ([], ["--amend"]):
        sandbox.commit(*options)
        sandbox.git("push", "--force", "origin", "HEAD:refs/heads/fix")
    assert result_of(sandbox.open_pull_request("fix"))["number"] == 1


def test_so_does_a_branch_cut_from_the_middle_of_another_sessions_push(repository: Repository) -> None:
    first = repository.sandbox().check_out()
    middle = first.commit()
    first.commit()
    first.git("push", "origin", "HEAD:refs/heads/long")
    second = repository.sandbox().check_out()
    second.git("switch", "--create", "short", middle)
    second.commit()
    second.git("push", "origin", "short")
    assert result_of(second.open_pull_request("short"))["number"] == 1


@pytest.mark.parametrize("later", [0, 1], ids=["at the tip", "under another commit"])
def test_a_commit_that_claims_another_session_fails_it(repository: Repository, later: int) -> None:
    other, forger = repository.sandbox().check_out(), repository.sandbox().check_out()
    forged = forger.commit(f"--author=other <{other.git('config', 'user.email')}>")
    for _ in range(later):
        forger.commit()
    forger.git("push", "origin", "HEAD:refs/heads/fix")
    for sandbox in (forger, other):
        assert forged in refusal_of(sandbox.open_pull_request("fix"))


def test_a_500_mb_clone_adds_under_50_mb_of_memory(
    served: tuple[Deployment, GitHost], tmp_path: Path
) -> None:
    app, host = served
    sandbox = Repository(app, host, tmp_path, "large").sandbox(contents="read")
    try:
        host.create("acme/large", ((f"{number}.bin", os.urandom(10 * MB)) for number in range(50)))
        idle = resident_bytes(app.servers[0])
        cloned = sandbox.run("git", "clone", "--bare", sandbox.url("acme/large"), "large.git")
        added = peak_resident_bytes(app.servers[0]) - idle
        assert cloned.returncode == 0, cloned.stderr
        assert sum(pack.stat().st_size for pack in sandbox.root.rglob("*.pack")) >= 500 * MB
    finally:
        shutil.rmtree(host.root / "acme/large.git")
        shutil.rmtree(sandbox.root)
    print(f"The clone added {added / MB:.1f} MB.")
    assert added < 50 * MB
