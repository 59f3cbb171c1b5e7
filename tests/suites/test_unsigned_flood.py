"""Posts with a wrong signature cannot exhaust the server's memory."""

import re
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from harness.automaton import Deployment, Server
from harness.events import github_headers, issue_opened, outcome, post, settle, shared_hook, watch_issues

KIB, MIB = 1 << 10, 1 << 20
# The server sets 107 MiB aside for unverified bodies. The rest is for connections' buffers.
MOST_GROWTH = 400 * MIB
PIECE = b"x" * (50 * KIB)


def peak_memory(server: Server) -> int:
    status = Path(f"/proc/{server.child.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * KIB


def hold_post(server: Server, size: int, chunked: bool, held: threading.Barrier) -> int | None:
    """Sends all but the end of a body, and ends it after `held`. Gives None if the server hung up."""
    framing = {"transfer-encoding": "chunked"} if chunked else {"content-length": str(size + 1)}
    # The signature is well formed, so only the whole body can show that it is wrong.
    headers = github_headers(b"", "issues", "flood", "wrong-secret") | framing | {"host": "127.0.0.1"}
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    piece = b"%x\r\n%b\r\n" % (len(PIECE), PIECE) if chunked else PIECE
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
        with suppress(ConnectionError):
            connection.sendall(f"POST /webhooks/github HTTP/1.1\r\n{head}\r\n".encode())
            for _ in range(size // len(PIECE)):
                connection.sendall(piece)
        held.wait()
        held.wait()
        with suppress(ConnectionError):
            connection.sendall(b"0\r\n\r\n" if chunked else b"x")
        with suppress(ConnectionError):
            if answer := connection.recv(12):
                return int(answer.split()[1])
    return None


@pytest.mark.parametrize("chunked", [False, True], ids=["declared", "chunked"])
@pytest.mark.parametrize(
    ("connections", "size"), [(100, 24_000 * KIB), (800, 1000 * KIB)], ids=["large", "many"]
)
def test_memory_stays_bounded_and_only_the_signed_post_is_kept(
    tmp_path, events_env, endpoint, connections, size, chunked
):
    with Deployment(tmp_path, events_env) as app, ThreadPoolExecutor(connections) as pool:
        subscriber, [server] = watch_issues(app, endpoint), app.servers
        before, held = peak_memory(server), threading.Barrier(connections + 1, timeout=60)
        flood = [pool.submit(hold_post, server, size, chunked, held) for _ in range(connections)]
        held.wait()
        during = post(shared_hook(app), issue_opened(1))
        held.wait()

        statuses = {each.result() for each in flood}
        growth = peak_memory(server) - before
        print(f"{connections * size // MIB} MiB offered, and peak memory grew by {growth // MIB} MiB")
        assert growth < MOST_GROWTH
        assert {401} <= statuses <= {401, 503, None}
        # A body of unknown length begins in the share for small posts, and can fill it.
        if chunked and during.status_code == 503:
            during = post(shared_hook(app), issue_opened(1))
        assert outcome(during) == "accepted"
        settle(app)
        assert subscriber.issue_numbers() == [1]
        assert len(app.rpc("Triggers.ListPosts", app.key("operator"))["posts"]) == 1
