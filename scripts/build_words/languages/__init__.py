"""Builds the five-letter lists of every language but English. choose.py has the rules."""
