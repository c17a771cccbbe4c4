"""Looking into a database from outside the bot."""

from sqlalchemy import MetaData, select

from bot.store.engine import open_engine


def execute(url, *statements):
    with open_engine(url).begin() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)


def contents(url):
    """The rows of each table there is. Gates only pace running processes, so they are left out."""
    with open_engine(url).connect() as connection:
        found = MetaData()
        found.reflect(connection)
        return {name: set(connection.execute(select(table))) for name, table in found.tables.items() if name != "gates"}
