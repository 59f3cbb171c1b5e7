"""A `/rerank` endpoint on loopback, scored by a real cross-encoder.

    python reranker.py                  serves until interrupted
    python reranker.py COMMAND [ARG...] runs COMMAND with AUTOMATON_RERANKER_URL set, and exits with it

The first run installs requirements-reranker.txt, and fetches the model, into the test tools' folder.
"""

import fcntl
import json
import math
import os
import subprocess
import sys
import threading
import venv
from collections.abc import Callable, Sequence
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from harness.process import TOOLS

REQUIREMENTS = Path(__file__).with_name("requirements-reranker.txt")
ENVIRONMENT = TOOLS.resolve() / "reranker-venv"
MODEL = "cross-encoder/ms-marco-MiniLM-L6-v2"
MOST_TOKENS = 512

Scorer = Callable[[str, Sequence[str]], list[float]]


def enter_own_environment() -> None:
    if Path(sys.prefix).resolve() == ENVIRONMENT:
        return
    python, stamp = ENVIRONMENT / "bin/python", ENVIRONMENT / "pins"
    pins = f"{ENVIRONMENT}\n{REQUIREMENTS.read_text()}"
    TOOLS.mkdir(parents=True, exist_ok=True)
    with (TOOLS / ".reranker.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not stamp.exists() or stamp.read_text() != pins:
            print(f"Installing {ENVIRONMENT}", file=sys.stderr)
            venv.create(ENVIRONMENT, clear=True, symlinks=True, with_pip=True)
            options = ["--quiet", "--disable-pip-version-check", "--requirement", str(REQUIREMENTS)]
            subprocess.run([python, "-m", "pip", "install", *options], check=True)
            stamp.write_text(pins)
    os.execv(python, [str(python), __file__, *sys.argv[1:]])


def load_model() -> Scorer:
    """The model is a six-layer BERT, small enough to run in NumPy and spare the install of PyTorch."""
    # These exist only in the reranker's own environment.
    import numpy as np
    from huggingface_hub import hf_hub_download
    from safetensors.numpy import load_file
    from tokenizers import Tokenizer, Truncation

    def fetch(name: str) -> str:
        return str(hf_hub_download(MODEL, name, cache_dir=TOOLS / "reranker-model"))

    config = json.loads(Path(fetch("config.json")).read_text())
    weights = {name.removeprefix("bert."): it for name, it in load_file(fetch("model.safetensors")).items()}
    tokenizer = Tokenizer.from_file(fetch("tokenizer.json")).compile()

    def dense(name: str, x: Any) -> Any:
        return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def normalize(name: str, x: Any) -> Any:
        x = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + config["layer_norm_eps"])
        return x * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    def gelu(x: Any) -> Any:
        """The tanh approximation, since NumPy has no erf."""
        return 0.5 * x * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x)))

    def attend(name: str, x: Any) -> Any:
        query, key, value = (
            dense(f"{name}.{part}", x).reshape(len(x), config["num_attention_heads"], -1).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        affinity = query @ key.swapaxes(1, 2) / math.sqrt(query.shape[-1])
        share = np.exp(affinity - affinity.max(-1, keepdims=True))
        return (share / share.sum(-1, keepdims=True) @ value).swapaxes(0, 1).reshape(x.shape)

    def score(query: str, document: str) -> float:
        pair = tokenizer.encode((query, document), truncation=Truncation(MOST_TOKENS))
        rows = {"word": pair.ids, "token_type": pair.type_ids, "position": list(range(len(pair.ids)))}
        x = sum(weights[f"embeddings.{kind}_embeddings.weight"][ids] for kind, ids in rows.items())
        x = normalize("embeddings", x)
        for layer in (f"encoder.layer.{number}" for number in range(config["num_hidden_layers"])):
            attended = dense(f"{layer}.attention.output.dense", attend(f"{layer}.attention.self", x))
            x = normalize(f"{layer}.attention.output", x + attended)
            widened = gelu(dense(f"{layer}.intermediate.dense", x))
            x = normalize(f"{layer}.output", x + dense(f"{layer}.output.dense", widened))
        return float(dense("classifier", np.tanh(dense("pooler.dense", x[0])))[0])

    return lambda query, documents: [score(query, document) for document in documents]


def listen(score: Scorer) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            if self.path != "/rerank":
                return self.send_error(HTTPStatus.NOT_FOUND)
            try:
                request = json.loads(body)
            except ValueError:
                request = None
            match request:
                case {"query": str(query), "documents": list(texts)} if all(type(it) is str for it in texts):
                    ranked = sorted(enumerate(score(query, texts)), key=lambda pair: -pair[1])
                case _:
                    return self.send_error(HTTPStatus.BAD_REQUEST, "send JSON with a query and documents")
            results = [{"index": index, "relevance_score": value} for index, value in ranked]
            answer = json.dumps({"results": results[: request.get("top_n")]}).encode()
            self.send_response(HTTPStatus.OK)
            self.send_header("content-type", "application/json")
            self.send_header("content-length", str(len(answer)))
            self.end_headers()
            self.wfile.write(answer)

        def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
            """Errors are still logged."""

    return ThreadingHTTPServer(("127.0.0.1", 0), Handler)


def main(command: Sequence[str]) -> int:
    if command and command[0] in ("-h", "--help"):
        print(__doc__)
        return 0
    enter_own_environment()
    server = listen(load_model())
    url = f"http://127.0.0.1:{server.server_port}/rerank"
    if not command:
        print(f"AUTOMATON_RERANKER_URL={url}", flush=True)
        server.serve_forever()
    threading.Thread(target=server.serve_forever, daemon=True).start()
    # On a busy CPU the usual timeout would drop some rerankings, and so change a score.
    env = {"AUTOMATON_RERANKER_TIMEOUT": "60s", **os.environ, "AUTOMATON_RERANKER_URL": url}
    status = subprocess.run(command, env=env).returncode
    return status if status >= 0 else 128 - status


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
