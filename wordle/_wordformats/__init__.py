"""A word file as columns of cells, with a parser for each format."""
