"""Closed-loop load: wrk for HTTP/1.1, and h2load for gRPC."""

import json
import math
import os
import random
import subprocess
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.machine import cpu_seconds, resident_bytes
from harness.automaton import Json
from harness.process import Process

# In a header, wrk replaces this with a new value for each request.
UNIQUE = "@unique@"
SCRIPT = Path(__file__).with_name("check.lua")


class BadRun(Exception):
    """The work was not done as it should be, so its timing means nothing."""


@dataclass(frozen=True)
class Run:
    """Times are in seconds. CPU and memory are the server's."""

    replies: int
    seconds: float
    p50: float
    p99: float
    cpu: float
    resident_bytes: int

    def cpu_each(self) -> float:
        return self.cpu / self.replies

    def rate(self) -> float:
        return self.replies / self.seconds


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def get(path: str) -> bytes:
    return f"GET {path} HTTP/1.1\r\nhost: 127.0.0.1\r\n\r\n".encode()


def post(path: str, headers: Mapping[str, str], body: bytes) -> bytes:
    fields = {"host": "127.0.0.1", "content-type": "application/json", "content-length": len(body), **headers}
    head = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
    return f"POST {path} HTTP/1.1\r\n{head}\r\n".encode() + body


def rpc(method: str, token: str, request: Json) -> bytes:
    """The JSON form of a method such as `Tools.CallTool`."""
    path = f"/automaton.v1.{method.replace('.', 'Service/')}"
    return post(path, {"authorization": f"Bearer {token}"}, json.dumps(request).encode())


def wrk(
    server: Process,
    requests: Sequence[bytes],
    marker: str,
    connections: int,
    seconds: int,
    pause_ms: int = 0,
    settle: Callable[[], object] = lambda: None,
) -> Run:
    """Sends the requests in turn. Every reply must be a 2xx that holds `marker`.

    `settle` waits for work that the server has put off, so that its CPU time is counted too.
    """
    with tempfile.NamedTemporaryFile() as file:
        file.write(b"".join(request + b"\0" for request in requests))
        file.flush()
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout=30s", f"--script={SCRIPT}"]
        command = ["wrk", *options, server.url, "--", file.name, marker, str(random.getrandbits(31))]
        cpu = cpu_seconds(server)
        output = _output(command, {"PAUSE_MS": str(pause_ms)})
    settle()
    cpu = cpu_seconds(server) - cpu
    *numbers, first_bad = output.partition("RESULT ")[2].split(" ", 5)
    good, failed, duration, p50, p99 = map(int, numbers)
    if failed or not good:
        raise BadRun(f"{failed} requests failed and {good} replies held {marker}: {first_bad}")
    return Run(good, duration / 1e6, p50 / 1e6, p99 / 1e6, cpu, resident_bytes(server))


def h2load(server: Process, path: str, token: str, message: bytes, connections: int, seconds: int) -> Run:
    """Makes one gRPC call at a time on each connection. It cannot read replies, so the caller must check."""
    with tempfile.TemporaryDirectory() as folder:
        body, log = Path(folder, "body"), Path(folder, "log")
        body.write_bytes(b"\0" + len(message).to_bytes(4, "big") + message)
        headers = ["content-type: application/grpc", "te: trailers", f"authorization: Bearer {token}"]
        options = [f"--clients={connections}", f"--duration={seconds}", f"--data={body}", f"--log-file={log}"]
        cpu = cpu_seconds(server)
        output = _output(["h2load", *options, *(f"--header={line}" for line in headers), server.url + path])
        cpu = cpu_seconds(server) - cpu
        rows = [line.split() for line in log.read_text().splitlines()]
    if not rows or any(status != "200" for _, status, _ in rows):
        raise BadRun(output)
    times = [int(micros) / 1e6 for _, _, micros in rows]
    return Run(len(rows), seconds, percentile(times, 50), percentile(times, 99), cpu, resident_bytes(server))


def _output(command: Sequence[str], env: Mapping[str, str] | None = None) -> str:
    ended = subprocess.run(command, env={**os.environ, **(env or {})}, capture_output=True, text=True)
    if ended.returncode:
        raise BadRun(f"{command[0]} failed: {ended.stdout}{ended.stderr}")
    return ended.stdout
