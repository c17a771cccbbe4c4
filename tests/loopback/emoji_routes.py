"""The application's own emoji."""

import base64
import re

from .payloads import Json
from .request import Request
from .rules import ApiError, require
from .state import State

_MOST_EMOJI, _MOST_BYTES = 2000, 256 * 1024


def _list(state: State, request: Request) -> Json:
    return {"items": list(state.emoji.values())}


def _create(state: State, request: Request) -> Json:
    name, picture = request.body["name"], base64.b64decode(request.body["image"].partition("base64,")[2])
    require(re.fullmatch(r"\w{2,32}", name, re.ASCII), "an emoji's name is 2 to 32 letters, digits or underscores")
    require(name not in state.emoji, "the application already has an emoji of that name")
    require(picture.startswith(b"\x89PNG") and len(picture) <= _MOST_BYTES, "the image is not a small PNG")
    if len(state.emoji) >= _MOST_EMOJI:
        raise ApiError(400, 30008, "Maximum number of emojis reached")
    state.add_emoji([name])
    return state.emoji[name]


ROUTES = {"GET /applications/{app}/emojis": _list, "POST /applications/{app}/emojis": _create}
