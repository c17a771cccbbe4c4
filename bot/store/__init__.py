"""All state, in SQL. Each query is a plain function of a connection, run by `Database` in one transaction."""
