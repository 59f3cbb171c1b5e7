"""Holds recorded requests to GitHub's own OpenAPI description."""

import json
import re
from dataclasses import replace
from typing import Any

from openapi_core import Config, OpenAPI
from openapi_core.testing import MockRequest

from harness.process import TOOLS
from harness.recorder import Request

PLACEHOLDER = re.compile(r"\{([^}]+)\}")


class GitHubDescription:
    def __init__(self) -> None:
        self.document = json.loads((TOOLS / "github-openapi.json").read_text())

    def problems(self, request: Request) -> list[str]:
        """Adds what openapi-core leaves out: slashes in a path's values, and names that GitHub ignores."""
        method = request.method.lower()
        # The operation's prose allows an omitted path, for the top directory. OpenAPI cannot express that.
        if method == "get" and re.fullmatch(r"/repos/[^/]+/[^/]+/contents", request.path):
            request = replace(request, target=request.target.replace(request.path, f"{request.path}/top", 1))
        routes = [
            template
            for template, operations in self.document["paths"].items()
            if method in operations
            and re.fullmatch(self._pattern(template, operations[method]), request.path)
        ]
        if not routes:
            return [f"no operation for {request.method} {request.path}"]
        template = max(routes, key=lambda route: len(PLACEHOLDER.sub("", route)))
        operation = self.document["paths"][template][method]

        known = {each["name"] for each in self._parameters(operation) if each["in"] == "query"}
        problems = [f"unknown query parameter {name}" for name, _ in request.query if name not in known]
        if request.body:
            content = operation.get("requestBody", {}).get("content", {})
            fields = self._fields(content.get("application/json", {}).get("schema", {}))
            problems += [f"unknown body field {name}" for name in request.json() if name not in fields]
        return problems + self._schema_problems(request, template, operation)

    def _schema_problems(self, request: Request, template: str, operation: Any) -> list[str]:
        match = re.fullmatch(self._pattern(template, operation), request.path)
        assert match
        values = iter(match.groups())
        path = PLACEHOLDER.sub(lambda _: next(values).replace("/", "%2F"), template)
        alone = self.document | {"paths": {template: {request.method.lower(): operation}}}
        recorded = MockRequest(
            self.document["servers"][0]["url"],
            request.method,
            path,
            args=dict(request.query),
            headers=request.headers,
            data=request.body or None,
            content_type=request.headers.get("content-type", ""),
        )
        api = OpenAPI.from_dict(alone, config=Config(spec_validator_cls=None))
        return [f"{error}: {error.__cause__}" for error in api.iter_request_errors(recorded)]

    def _pattern(self, template: str, operation: Any) -> str:
        spanning = {each["name"] for each in self._parameters(operation) if each.get("x-multi-segment")}
        return PLACEHOLDER.sub(lambda name: "(.+)" if name[1] in spanning else "([^/]+)", template)

    def _parameters(self, operation: Any) -> list[Any]:
        return [self._resolve(parameter) for parameter in operation.get("parameters", [])]

    def _fields(self, schema: Any) -> set[str]:
        schema = self._resolve(schema)
        branches = [branch for key in ("oneOf", "anyOf", "allOf") for branch in schema.get(key, [])]
        return set(schema.get("properties", {})).union(*map(self._fields, branches))

    def _resolve(self, node: Any) -> Any:
        if "$ref" not in node:
            return node
        *_, section, name = node["$ref"].split("/")
        return self.document["components"][section][name]
