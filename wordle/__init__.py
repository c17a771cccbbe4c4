"""The game of Wordle, with no Discord in it."""
