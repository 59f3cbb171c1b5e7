"""`StreamEvents`, read with grpcurl."""

import json
import subprocess
import threading
from typing import Self

from harness.automaton import Json, Server
from harness.process import CHECKOUT, eventually


class EventStream:
    def __init__(self, server: Server, key: str, cursor: str) -> None:
        command = ["grpcurl", "-plaintext", "-import-path", str(CHECKOUT / "proto")]
        command += ["-proto", "automaton/v1/triggers.proto", "-H", f"authorization: Bearer {key}"]
        command += ["-d", json.dumps({"cursor": cursor}), f"127.0.0.1:{server.port}"]
        command += ["automaton.v1.TriggersService/StreamEvents"]
        self.messages: list[Json] = []
        self.child = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.reader = threading.Thread(target=self._read)

    def _read(self) -> None:
        message = ""
        for line in self.child.stdout or []:
            message += line
            # grpcurl indents, so only a message's last brace begins a line.
            if line.startswith("}"):
                self.messages.append(json.loads(message))
                message = ""

    def deliveries(self) -> list[Json]:
        return [message["delivery"] for message in self.messages if "delivery" in message]

    def __enter__(self) -> Self:
        self.reader.start()
        try:
            eventually(lambda: self.messages, what="the stream's first cursor")
        except TimeoutError:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.child.kill()
        self.child.wait()
        self.reader.join()
