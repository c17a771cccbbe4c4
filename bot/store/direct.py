"""Runs the few statements of every guess straight on SQLite's driver. SQLAlchemy would take longer than they do."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, Dialect, Insert, Select, Update

_Statement = Select[Any] | Insert | Update
_Convert = Callable[[Any], Any] | None


class _Compiled(NamedTuple):
    sql: str
    parameters: list[tuple[str, _Convert]]  # in order
    fixed: dict[str, object]  # the values that the statement itself holds
    conversions: Sequence[tuple[int, Callable[[Any], Any]]]  # by column


def rows(connection: Connection, statement: Select[Any], parameters: Mapping[str, object]) -> Sequence[Sequence[Any]]:
    """This is quicker only for a statement that is built once."""
    if not (compiled := _compile(statement, connection.dialect, ())):
        return connection.execute(statement, parameters).all()
    found = [list(row) for row in _execute(connection, compiled, parameters)]
    for row in found:
        for column, convert in compiled.conversions:
            row[column] = convert(row[column])
    return found


def change(connection: Connection, statement: Insert | Update, parameters: Mapping[str, object]) -> int:
    """Returns the number of rows changed."""
    if not (compiled := _compile(statement, connection.dialect, tuple(parameters))):
        return connection.execute(statement, parameters).rowcount
    return int(_execute(connection, compiled, parameters).rowcount)


def _execute(connection: Connection, compiled: _Compiled, given: Mapping[str, object]) -> Any:
    driver: Any = connection.connection.driver_connection
    values = {**compiled.fixed, **given}
    in_order = [convert(values[name]) if convert else values[name] for name, convert in compiled.parameters]
    return driver.execute(compiled.sql, in_order)


@lru_cache(256)
def _compile(statement: _Statement, dialect: Dialect, names: tuple[str, ...]) -> _Compiled | None:
    """None if SQLAlchemy must run it: it notices a lost connection to a server, and expands a list of values."""
    if dialect.name != "sqlite":
        return None
    compiled: Any = statement.compile(dialect=dialect, column_keys=list(names))
    if compiled.post_compile_params:
        return None
    binds = [(name, compiled.binds[name]) for name in compiled.positiontup]
    parameters = [(name, bind.type.dialect_impl(dialect).bind_processor(dialect)) for name, bind in binds]
    fixed = {name: bind.value for name, bind in binds if not bind.required}
    columns = statement.selected_columns if isinstance(statement, Select) else ()
    conversions = (column.type.dialect_impl(dialect).result_processor(dialect, None) for column in columns)
    by_column = [(column, convert) for column, convert in enumerate(conversions) if convert]
    return _Compiled(str(compiled), parameters, fixed, by_column)
