"""Checks captured requests against Discord's OpenAPI description, which is not shipped.

from tests.loopback.openapi import problems
assert not problems(discord.requests)
"""

import json
import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError
from jsonschema.exceptions import best_match

from .payloads import Json
from .request import Request

ABSENT = "set WORDLE_REFERENCE to a folder with discord-openapi.json (specs/openapi.json of discord/discord-api-spec)"

_NAME_IN_BRACES = re.compile(r"\{\w+\}")
_ID = re.compile(r"\d{19}")


@cache
def description() -> Json | None:
    folder = os.environ.get("WORDLE_REFERENCE")
    file = Path(folder or "", "discord-openapi.json")
    return json.loads(file.read_bytes()) if folder and file.is_file() else None


def problems(requests: Iterable[Request]) -> list[str]:
    """A line for each way in which a request departs from the description."""
    # Checking is slow, and many requests differ only in their ids.
    distinct = {_ID.sub("0" * 19, repr((each.route, each.parts, each.query, each.body))): each for each in requests}
    return [f"{request.route}: {problem}" for request in distinct.values() for problem in _check(request)]


def from_simcord(entries: Iterable[Any]) -> list[Request]:
    """simcord's `http_requests`, in the form that `problems` takes."""
    return [
        Request(f"{sent.method} {_template(sent.path)}", {}, _as_query(sent.params), sent.json, {}, "", None)
        for sent in entries
    ]


def _template(path: str) -> str:
    return re.sub(r"/(\d+|simcord_\w+)(?=/|$)", "/{id}", path)


def _as_query(parameters: Json) -> dict[str, str]:
    return {name: str(value) for name, value in parameters.items()}


def _check(request: Request) -> Iterator[str]:
    method, path = request.route.split()
    if request.parts.get("message") == "@original":
        path = path.replace("{message}", "@original")
    if not (operation := _paths().get(_NAME_IN_BRACES.sub("{}", path), {}).get(method.lower())):
        yield "no such operation"
        return
    parameters = {parameter["name"]: parameter["schema"] for parameter in operation.get("parameters", [])}
    for name, text in request.query.items():
        if name in parameters:
            yield from _errors(name, parameters[name], _query_value(parameters[name], text))
        else:
            yield f"no such query parameter: {name}"
    if body := operation.get("requestBody"):
        yield from _errors("body", body["content"]["application/json"]["schema"], _as_described(request.body))
    elif request.body is not None:
        yield "it takes no body"


@cache
def _paths() -> Json:
    whole = description()
    assert whole, ABSENT
    return {_NAME_IN_BRACES.sub("{}", path): operations for path, operations in whole["paths"].items()}


def _errors(name: str, schema: Json, value: Any) -> Iterator[str]:
    validator = Draft202012Validator(schema | {"components": (description() or {})["components"]})
    error: ValidationError | None = best_match(validator.iter_errors(value))
    if error:
        yield f"{name}{error.json_path[1:]}: {error.message[:300]}"


def _query_value(schema: Json, text: str) -> object:
    if schema.get("type") == "boolean":
        return {"true": True, "1": True, "false": False, "0": False}.get(text.lower(), text)
    return int(text) if schema.get("type") == "integer" and text.isdigit() else text


def _as_described(body: Any) -> Any:
    """discord.py sends these ids as numbers. Discord takes them, although it describes every id as a string."""
    if isinstance(body, list):
        return list(map(_as_described, body))
    if not isinstance(body, dict):
        return body
    body = {name: _as_described(value) for name, value in body.items()}
    if "recipient_id" in body:
        body["recipient_id"] = str(body["recipient_id"])
    for name in ("attachments", "default_values"):
        if body.get(name):
            body[name] = [each | {"id": str(each["id"])} for each in body[name]]
    return body
