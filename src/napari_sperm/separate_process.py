"""Run work that needs torch or ultralytics in its own process, with progress and cancelling."""

from collections.abc import Callable
from typing import Any

from napari_sperm.errors import EXPECTED_ERRORS, Cancelled, InputError
from napari_sperm.progress import Progress


def run_in_process[Result](work: Callable[[Progress], Result], progress: Progress) -> Result:
    """Call a picklable `work`. When `progress` cancels, wait until it has saved and stopped."""
    # Unlike multiprocessing, loky starts a process without re-running the user's script.
    from loky.backend import get_context

    context = get_context("loky")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(work, theirs))
    process.start()
    theirs.close()
    latest = ("Starting", 0.0)
    try:
        while True:
            progress(*latest)
            if ours.poll(0.2):
                kind, value = ours.recv()
                if kind == "error":
                    raise value
                if kind == "result":
                    return value
                latest = value
    except EOFError:
        raise InputError("The work stopped without a word, as when memory runs out.") from None
    finally:
        ours.close()  # which the other side takes as the order to stop
        process.join()


def _serve(work: Callable[[Progress], Any], pipe: Any) -> None:
    def send(kind: str, value: Any) -> None:
        try:
            pipe.send((kind, value))
        except OSError:
            raise Cancelled from None

    try:
        try:
            send("result", work(lambda *report: send("progress", report)))
        except EXPECTED_ERRORS as error:
            send("error", error)
        except Cancelled:
            raise
        except Exception as error:  # it may not survive pickling
            send("error", RuntimeError(f"{type(error).__name__}: {error}"))
    except Cancelled:
        pass
