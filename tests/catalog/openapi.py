"""Reads OpenAPI 3 and Swagger 2."""

import re
from collections.abc import Iterator

from catalog.rest import FORM, Operation, Parameter, RestApi
from catalog.schemas import Document, schema_of
from harness.automaton import Json

METHODS = ("get", "post", "put", "patch", "delete")


def openapi_api(root: Json) -> RestApi:
    document = Document(root)
    operations = [
        read_operation(document, method, path, item)
        for path, item in root["paths"].items()
        for method in METHODS
        if method in item
    ]
    return RestApi(document, operations)


def read_operation(document: Document, method: str, path: str, item: Json) -> Operation:
    root, declared = document.root, document.resolve(item[method])
    servers = declared.get("servers") or item.get("servers") or root.get("servers")
    prefix = re.sub(r"^(\w+:)?//[^/]*", "", servers[0]["url"]) if servers else root.get("basePath", "")
    operation = Operation(method.upper(), prefix.rstrip("/") + path.partition("#")[0], [])
    consumes = declared.get("consumes") or root.get("consumes")
    form: Json = {"type": "object", "properties": {}, "required": []}
    for parameter in map(document.resolve, item.get("parameters", []) + declared.get("parameters", [])):
        name, location, required = parameter["name"], parameter["in"], parameter.get("required", False)
        schema = parameter.get("schema", parameter)
        if location == "body":
            operation.bodies = dict.fromkeys(consumes or ["application/json"], schema)
            operation.body_required = required
        elif location == "formData":
            form["properties"][name] = schema
            form["required"] += [name] if required else []
            operation.bodies = dict.fromkeys(consumes or [FORM], form)
            operation.body_required |= required
        else:
            if "swagger" in root:
                joined = parameter.get("collectionFormat") != "multi"
            else:
                joined = not parameter.get("explode", location == "query")
            notes = parameter.get("description", "")
            operation.parameters.append(Parameter(name, location, schema, required, joined, notes))
    if body := document.resolve(declared.get("requestBody", {})):
        operation.bodies = {kind.split(";")[0]: it.get("schema", {}) for kind, it in body["content"].items()}
        operation.body_required = body.get("required", False)
    for status, response in declared.get("responses", {}).items():
        if str(status).startswith("2"):
            operation.replies += reply_schemas(document, document.resolve(response))
    return operation


def reply_schemas(document: Document, response: Json) -> Iterator[Json]:
    """A field counts as described if it is in the reply's schema or in one of the reply's examples."""
    yield response.get("schema", {})
    yield from map(schema_of, response.get("examples", {}).values())
    for content in response.get("content", {}).values():
        yield content.get("schema", {})
        examples = [document.resolve(it).get("value") for it in content.get("examples", {}).values()]
        yield from (
            schema_of(it) for it in [content.get("example"), *examples] if isinstance(it, dict | list)
        )
