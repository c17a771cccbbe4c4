"""Builds the word lists in wordle/data from open sources. docs/words.md gives the recipe."""
