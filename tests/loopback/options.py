"""Turning what a user types into an interaction's data, with the checks of the Discord client."""

from typing import Any

from .messages import Attachment, Reply
from .payloads import MEMBER_PERMISSIONS, CommandType, Json, Part, channel_json
from .state import State

SUBCOMMAND, GROUP, USER_OPTION, CHANNEL_OPTION, ROLE_OPTION, FILE_OPTION = 1, 2, 6, 7, 8, 11
ROLE_SELECT, CHANNEL_SELECT = 6, 8
OPTION_TYPES: dict[int, tuple[type, ...]] = {
    **{3: (str,), 4: (int,), 5: (bool,), 10: (int, float), FILE_OPTION: (Attachment,)},
    **dict.fromkeys((USER_OPTION, CHANNEL_OPTION, ROLE_OPTION), (int,)),
}


class UsageError(Exception):
    """The test tried something that the Discord client would not let a user do."""


def expect(condition: object, problem: str) -> None:
    if not condition:
        raise UsageError(problem)


def check_value(spec: Json, value: Any) -> None:
    name, choices = spec["name"], [choice["value"] for choice in spec.get("choices") or []]
    expect(type(value) in OPTION_TYPES.get(spec["type"], ()), f"{name}: cannot send {value!r} as type {spec['type']}")
    expect(not choices or value in choices, f"{name} must be one of {choices}")
    size, unit = (len(value), "length") if isinstance(value, str) else (value, "value")
    low, high = spec.get(f"min_{unit}"), spec.get(f"max_{unit}")
    expect((low is None or size >= low) and (high is None or size <= high), f"{name}: {unit} must be {low} to {high}")


def find_command(state: State, reply: Reply, name: str, kind: CommandType) -> tuple[Json, Json]:
    """Return the start of an interaction's data, and the command's registered schema."""
    known = {command["name"]: command for command in state.commands.get(None, []) if command["type"] == kind}
    expect(name in known, f"{name!r} is not registered; there are {sorted(known)}")
    schema = known[name]
    contexts = schema.get("contexts") or ([0] if schema.get("dm_permission") is False else [0, 1])
    expect(reply.context in contexts, f"{name!r} is not offered in this kind of channel")
    expect(int(reply.user_install) in (schema.get("integration_types") or [0]), f"{name!r} is not installed this way")
    if (needed := schema.get("default_member_permissions")) is not None and reply.guild and state.hide_restricted:
        expect(reply.admin or (int(needed) and not int(needed) & ~MEMBER_PERMISSIONS), f"{name!r} needs admin")
    return {key: schema[key] for key in ("id", "name", "type")}, schema


def command_data(state: State, reply: Reply, command: str, options: Json, focused: str | None = None) -> Json:
    root, *path = command.split()
    data, schema = find_command(state, reply, root, CommandType.SLASH)
    leaf = data
    while True:
        children = {o["name"]: o for o in schema.get("options") or [] if o["type"] in (SUBCOMMAND, GROUP)}
        if not children and not path:
            break
        expect(path and path[0] in children, f"{command!r} is not registered; subcommands: {list(children)}")
        schema = children[path.pop(0)]
        leaf["options"] = [{"name": schema["name"], "type": schema["type"]}]
        leaf = leaf["options"][0]
    specs = {spec["name"]: spec for spec in schema.get("options") or []}
    given = {name.removesuffix("_"): value for name, value in options.items()}
    missing = [name for name, spec in specs.items() if spec.get("required") and given.get(name, "") == ""]
    expect(given.keys() <= specs.keys(), f"options {list(given.keys() - specs)} are not among {list(specs)}")
    expect(focused or not missing, f"required options are missing: {missing}")
    for name, value in given.items():
        spec = specs[name]
        option = {"name": name, "type": spec["type"], "value": value}
        leaf.setdefault("options", []).append(option)
        if name == focused:
            expect(spec.get("autocomplete"), f"{name} has no autocomplete")
            option["focused"] = True
            continue
        check_value(spec, value)
        for group, entity in _resolve(state, reply, spec["type"], value).items():
            option["value"] = str(value.id if isinstance(value, Attachment) else value)
            data.setdefault("resolved", {}).setdefault(group, {})[option["value"]] = entity
    return data


def _resolve(state: State, reply: Reply, kind: int, value: Any) -> Json:
    if kind == USER_OPTION:
        member = {"members": state.member_json(reply.guild, value)} if reply.guild else {}
        return {"users": state.user_json(value), **member}
    if kind == CHANNEL_OPTION:
        state.add_channel(value, reply.guild)
        return {"channels": channel_json(value, reply.guild) | {"permissions": str(MEMBER_PERMISSIONS)}}
    if kind == ROLE_OPTION:
        return {"roles": state.guilds[reply.guild or 0].roles[value]}
    if kind == FILE_OPTION:
        state.files[value.id] = value
        return {"attachments": value.json(state.origin)}
    return {}


def form_data(state: State, reply: Reply, modal: Json, answers: tuple[str | int, ...]) -> Json:
    """The answers fill the inputs in order: a channel or role by id, "" for nothing. The rest keep their defaults."""
    left, rows, resolved = list(answers), [], dict[str, Json]()
    for row in modal["components"]:
        for box in [row["component"]] if row["type"] == Part.LABEL else row.get("components", []):
            answer = left.pop(0) if left else _default(box)
            expect(answer or not box.get("required", True), "a required input is empty")
            filled = {"type": box["type"], "custom_id": box["custom_id"]}
            if box["type"] == Part.SELECT:
                filled["values"] = [option_value(box, str(answer))] if answer else []
            elif box["type"] in (CHANNEL_SELECT, ROLE_SELECT):
                filled["values"] = [str(answer)] if answer else []
                kind = CHANNEL_OPTION if box["type"] == CHANNEL_SELECT else ROLE_OPTION
                for group, entity in _resolve(state, reply, kind, int(answer)).items() if answer else ():
                    resolved.setdefault(group, {})[str(answer)] = entity
            else:
                expect(box["type"] == Part.TEXT_INPUT, f"the stand-in cannot fill a component of type {box['type']}")
                if answer:
                    check_value({"max_length": 4000, **box, "name": "text input", "type": 3}, answer)
                filled["value"] = answer
            if "values" in filled:
                expect(box.get("min_values", 1) or not box.get("required", True), "min_values 0 needs required: false")
            inner = {"component": filled} if row["type"] == Part.LABEL else {"components": [filled]}
            rows.append({"type": row["type"], **inner})
    expect(not left, f"the modal has only {len(rows)} inputs")
    return {"custom_id": modal["custom_id"], "components": rows} | ({"resolved": resolved} if resolved else {})


def _default(box: Json) -> str:
    chosen = [option["value"] for option in box.get("options", []) if option.get("default")]
    chosen += [entity["id"] for entity in box.get("default_values", [])]
    return str(chosen[0]) if chosen else box.get("value") or ""


def option_value(select: Json, label: str) -> str:
    values = [option["value"] for option in select["options"] if label in (option["label"], option["value"])]
    expect(values, f"{label!r} is not among {[option['label'] for option in select['options']]}")
    return str(values[0])
