"""A command in a pseudo-terminal, as a person runs it."""

import os
import select
import subprocess
import termios
from collections.abc import Mapping, Sequence
from typing import Self

from harness.process import eventually


class Terminal:
    def __init__(self, command: Sequence[str], env: Mapping[str, str]) -> None:
        self.keyboard, self.device = os.openpty()
        # A password prompt opens /dev/tty, so the terminal must be the command's controlling one.
        self.child = subprocess.Popen(
            ["setsid", "--ctty", *command], env=env, stdin=self.device, stdout=self.device, stderr=self.device
        )
        self.output = b""

    def screen(self) -> str:
        while select.select([self.keyboard], [], [], 0)[0]:
            self.output += os.read(self.keyboard, 4096)
        return self.output.decode(errors="replace").replace("\r\n", "\n")

    def expect(self, text: str) -> None:
        try:
            eventually(lambda: text in self.screen())
        except TimeoutError:
            raise AssertionError(f"{text!r} never appeared in:\n{self.screen()}") from None

    def answer(self, prompt: str, text: str) -> None:
        self.expect(prompt)
        os.write(self.keyboard, f"{text}\r".encode())

    def answer_unseen(self, prompt: str, text: str) -> None:
        self.expect(prompt)
        eventually(lambda: not self.echoes(), what="the terminal to stop echoing")
        self.answer(prompt, text)

    def interrupt(self) -> None:
        os.write(self.keyboard, b"\x03")

    def echoes(self) -> bool:
        return bool(termios.tcgetattr(self.device)[3] & termios.ECHO)

    def exit_code(self) -> int:
        return self.child.wait(30)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.child.kill()
        self.child.wait()
        os.close(self.keyboard)
        os.close(self.device)
