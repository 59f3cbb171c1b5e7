"""Mock replies that GitHub's own descriptions shape: its OpenAPI examples, and its GraphQL schema."""

from functools import cache
from typing import Any

import graphql

from harness.automaton import Json
from harness.github_openapi import GitHubDescription
from harness.process import TOOLS
from harness.recorder import Reply, Request, Responder, json_reply

GRAPHQL_SCHEMA = TOOLS / "npm/node_modules/@octokit/graphql-schema/schema.graphql"


class Examples(GitHubDescription):
    def body(self, operation_id: str) -> Any:
        return self._success(operation_id)[1]

    def reply(self, operation_id: str, **changes: object) -> Responder:
        """Answers with the operation's first documented success."""
        status, body = self._success(operation_id)
        if status == 204:
            return lambda _: Reply(status, {}, b"")
        return lambda _: json_reply(body | changes if changes else body, status)

    def _success(self, operation_id: str) -> tuple[int, Any]:
        operations = (each for path in self.document["paths"].values() for each in path.values())
        responses = next(each for each in operations if each["operationId"] == operation_id)["responses"]
        status = min(code for code in responses if code.startswith("2"))
        content = self._resolve(responses[status]).get("content", {}).get("application/json", {})
        example = self._resolve(next(iter(content.get("examples", {}).values()), {}))
        return int(status), example.get("value") or {}


@cache
def _schema() -> graphql.GraphQLSchema:
    return graphql.build_schema(GRAPHQL_SCHEMA.read_text(), assume_valid=True, no_location=True)


class GraphqlMock:
    """Validates each query and its variables, and runs it over `root`. `problems` has what was wrong."""

    def __init__(self, root: Json) -> None:
        self.schema, self.root = _schema(), root
        self.problems: list[str] = []

    def __call__(self, request: Request) -> Reply:
        body = request.json()
        variables = body.get("variables") or {}
        result = graphql.graphql_sync(self.schema, body["query"], self.root, variable_values=variables)
        self.problems += [error.message for error in result.errors or []]
        self.problems += [
            f"undeclared variable {name}" for name in variables if f"${name}:" not in body["query"]
        ]
        return json_reply(result.formatted)
