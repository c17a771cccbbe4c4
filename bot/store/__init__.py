"""All state, in SQL. Each query is a plain function of a connection. There are no rules of play here."""
