"""The rules of play, a module for each use case. There is no Discord, SQL or English here."""
