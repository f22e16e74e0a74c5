"""Runs a Python program once, as the judge does."""

from tilefall_cases import load, source, source_path

load(compile(source, source_path, "exec"), "__main__")
