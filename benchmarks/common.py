"""What the benchmarks share: their arguments, the recipes' splits, and printing."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "recipes"))

import public_data as public

__all__ = ["public", "report", "run_parts"]


def report(name: str, **figures: object) -> None:
    texts = (f"{k} {v:.3f}" if isinstance(v, float) else f"{k} {v}" for k, v in figures.items())
    print(f"{name}: {', '.join(texts)}", flush=True)


def run_parts(description: str, *parts: object) -> None:
    """Call each function, or those named on the command line, with the data folder."""
    by_name = {part.__name__: part for part in parts}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="The folder of the public data sets.")
    parser.add_argument("parts", nargs="*", help=f"Any of {', '.join(by_name)}. Default: all.")
    arguments = parser.parse_args()
    for name in arguments.parts or by_name:
        by_name[name](arguments.data.resolve())
