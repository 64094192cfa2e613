"""Analyse a folder or a sample sheet, here or on a Dask cluster."""
