"""Run work that needs torch or ultralytics in its own process, with progress and cancelling."""

from collections.abc import Callable
from typing import Any

from napari_sperm.errors import EXPECTED_ERRORS, Cancelled, InputError
from napari_sperm.progress import Progress

STOPPED_WITHOUT_A_WORD = "The work stopped without a word, as when memory runs out."


def process_context() -> Any:
    """Start processes with no fork, which can hang, and without re-running the user's script."""
    # Not by its name "loky", which joblib gives to an older copy when scikit-learn is imported.
    from loky.backend.context import LokyContext

    return LokyContext()


def run_in_process[Result](work: Callable[[Progress], Result], progress: Progress) -> Result:
    """Call a picklable `work`. When `progress` cancels, wait until it has saved and stopped."""
    context = process_context()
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
        raise InputError(STOPPED_WITHOUT_A_WORD) from None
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
