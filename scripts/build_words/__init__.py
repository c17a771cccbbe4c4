"""Builds the word lists in wordle/data from open sources. docs/languages.md says how to run it."""
