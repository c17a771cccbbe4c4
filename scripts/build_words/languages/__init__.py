"""Builds the five-letter lists of every language but English. docs/languages.md describes the method."""
