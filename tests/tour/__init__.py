"""A tour of every feature, for the catalogue's tests and for screenshots.

Each module has `ANSWERS`, the word list that its bot starts with, and `scenes(world)`, which plays one feature and
yields a name and a `Seen` for each kind of message.
"""

import pkgutil
from importlib import import_module

TOURS = {module.name: import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__)}
