"""What an interaction's token can do: the first response, follow-ups, edits and deletions."""

import time

from .messages import Attachment, Message, Reply
from .payloads import ACK_DEADLINE, EPHEMERAL, LOADING, TOKEN_LIFE, Ack, Json, Kind, snowflake
from .request import Request
from .rules import ApiError, check_choices, check_modal, require
from .state import State

_ALLOWED_ACKS = {
    Kind.COMMAND: {Ack.MESSAGE, Ack.DEFER, Ack.MODAL},
    Kind.COMPONENT: set(Ack) - {Ack.CHOICES},
    Kind.AUTOCOMPLETE: {Ack.CHOICES},
    Kind.MODAL_SUBMIT: set(Ack) - {Ack.CHOICES, Ack.MODAL},
}
_USER_INSTALL_FOLLOW_UPS = 5


def _callback(state: State, request: Request) -> Json | None:
    reply = state.replies.get(request.token)
    if reply and reply.ack:
        raise ApiError(400, 40060, "Interaction has already been acknowledged.")
    if reply is None or (latency := time.monotonic() - reply.sent_at) > ACK_DEADLINE:
        raise ApiError(404, 10062, "Unknown interaction")
    require(request.body["type"] in _ALLOWED_ACKS[reply.payload["type"]], "wrong response type for this interaction")
    ack, data = Ack(request.body["type"]), request.body.get("data") or {}
    if ack in (Ack.MESSAGE, Ack.DEFER):
        reply.original = _create(state, reply, data, request.uploads, loading=ack == Ack.DEFER)
    elif ack == Ack.CHOICES:
        check_choices(data["choices"])
        reply.choices = data["choices"]
    elif ack == Ack.MODAL:
        check_modal(data)
        reply.modal = state.forms.setdefault(data["custom_id"], data)
    else:
        if reply.source is None or reply.source.deleted:
            raise ApiError(404, 10008, "Unknown Message")
        if ack == Ack.UPDATE:
            _check_automod(state, reply, reply.source, data)
            reply.source.write(data, request.uploads)
            reply.source.edits += 1
        reply.original = reply.source
    reply.ack, reply.ack_latency = ack, latency
    if ack not in (Ack.DEFER, Ack.DEFER_UPDATE):
        reply.finish(reply.original)
    return _receipt(state, reply) if request.flag("with_response") else None


def _receipt(state: State, reply: Reply) -> Json:
    about: Json = {"id": reply.payload["id"], "type": reply.payload["type"]}
    resource: Json = {"type": reply.ack}
    if message := reply.original:
        about |= {"response_message_id": str(message.id), "response_message_ephemeral": message.ephemeral}
        about["response_message_loading"] = reply.ack == Ack.DEFER
        if reply.ack in (Ack.MESSAGE, Ack.UPDATE):
            resource["message"] = state.message_json(message)
    return {"interaction": about, "resource": resource}


def _follow_up(state: State, request: Request) -> Json:
    reply = _acknowledged(state, request)
    if (message := reply.original) and message.flags & LOADING and not message.deleted:
        message.write(request.body, request.uploads)  # it replaces "thinking...", and keeps the defer's visibility
    elif reply.user_install and reply.follow_ups >= _USER_INSTALL_FOLLOW_UPS:
        raise ApiError(400, 40094, "This interaction has hit the maximum number of follow up messages")
    else:
        message = _create(state, reply, request.body, request.uploads)
        reply.follow_ups += 1
    reply.finish(message)
    return state.message_json(message)


def _fetch(state: State, request: Request) -> Json:
    return state.message_json(_own_message(state, request))


def _edit(state: State, request: Request) -> Json:
    message = _own_message(state, request)
    if message.channel in state.archived:
        raise ApiError(400, 50083, "Thread is archived")
    _check_automod(state, state.replies[request.token], message, request.body)
    message.write(request.body, request.uploads)
    message.edits += 1
    state.replies[request.token].finish(message)
    return state.message_json(message)


def _delete(state: State, request: Request) -> None:
    _own_message(state, request).deleted = True


def _create(state: State, reply: Reply, body: Json, uploads: dict[str, Attachment], loading: bool = False) -> Message:
    forced = reply.user_install and reply.channel in state.no_external_apps
    flags = (EPHEMERAL if forced else (body.get("flags") or 0) & EPHEMERAL) | (LOADING if loading else 0)
    message = Message(reply.channel, flags=flags, recipient=reply.user, id=snowflake(state.now()))
    if not loading:
        _check_automod(state, reply, message, body)
        message.write(body, uploads)
    return state.publish(message)


def _check_automod(state: State, reply: Reply, message: Message, body: Json) -> None:
    word = state.automod.get(reply.channel)
    if word and reply.user_install and not message.ephemeral and word.lower() in str(body).lower():
        raise ApiError(400, 200000, "Message was blocked by automatic moderation")


def _acknowledged(state: State, request: Request) -> Reply:
    reply = state.replies.get(request.token)
    if reply is None or reply.ack is None:
        raise ApiError(404, 10015, "Unknown Webhook")
    if time.monotonic() - reply.sent_at > TOKEN_LIFE:
        raise ApiError(401, 50027, "Invalid Webhook Token")
    return reply


def _own_message(state: State, request: Request) -> Message:
    """A token reaches only its first response and its follow-ups."""
    reply, name = _acknowledged(state, request), request.parts["message"]
    own = {"@original": reply.original} | {str(m.id): m for m in (reply.original, *reply.written) if m}
    if (message := own.get(name)) is None or message.deleted:
        raise ApiError(404, 10008, "Unknown Message")
    return message


ROUTES = {
    "POST /interactions/{id}/{token}/callback": _callback,
    "POST /webhooks/{app}/{token}": _follow_up,
    "GET /webhooks/{app}/{token}/messages/{message}": _fetch,
    "PATCH /webhooks/{app}/{token}/messages/{message}": _edit,
    "DELETE /webhooks/{app}/{token}/messages/{message}": _delete,
}
