"""Whole analyses, from a file to its results, as the commands and the batches run them."""
