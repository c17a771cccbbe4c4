"""Positions as people see them. A renderer is given rows, never a secret."""
