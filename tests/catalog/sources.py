"""Finds and reads the descriptions that sources.yaml names."""

import gzip
import json
from pathlib import Path
from typing import Any

import yaml

from catalog.api import Api
from catalog.discovery import discovery_api
from catalog.graphql_api import GraphqlApi
from catalog.openapi import openapi_api
from harness.process import TOOLS

HERE = Path(__file__).parent


class JsonLikeLoader(yaml.CSafeLoader):  # type: ignore[misc]
    """Keeps dates, and words such as `on` and `no`, as the strings that YAML 1.2 makes them."""


def boolean_or_word(_: Any, node: yaml.ScalarNode) -> bool | str:
    return {"true": True, "false": False}.get(node.value.lower(), str(node.value))


JsonLikeLoader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)
JsonLikeLoader.add_constructor("tag:yaml.org,2002:bool", boolean_or_word)


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_text(), JsonLikeLoader)


def find_description(slug: str, source: dict[str, str], folder: Path) -> Path | None:
    candidates = [folder / f"{slug}.json", folder / f"{slug}.graphql"]
    if "file" in source:
        candidates.append(folder / source["file"])
    if "installed" in source:
        candidates.append(TOOLS / source["installed"])
    return next((path for path in candidates if path.is_file()), None)


def read_description(path: Path) -> Api:
    data = path.read_bytes()
    text = (gzip.decompress(data) if path.suffix == ".gz" else data).decode()
    if ".graphql" in path.suffixes:
        return GraphqlApi(text)
    document = yaml.load(text, JsonLikeLoader) if ".yaml" in path.suffixes else json.loads(text)
    return discovery_api(document) if "discoveryVersion" in document else openapi_api(document)
