"""The CASA measures of each window of each path. docs/motility.md defines them."""

import numpy as np
import pandas as pd

from napari_sperm.motility.paths import Paths

MIN_WINDOW_S = 0.2
_HOP_SHARE = 0.25
_MIN_SWAY_UM = 0.05  # smaller excursions are rounding, not beats
MEASURES = (
    "vcl_um_s", "vsl_um_s", "vap_um_s", "lin_pct", "str_pct", "wob_pct", "alh_um", "alh_max_um",
    "bcf_hz", "mad_deg", "dnc_um2_s", "fractal_dimension",
)  # fmt: skip


def place_windows(paths: Paths, window_s: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the windows' first and last slots, and for each slot its window (-1 for none).

    Windows slide to stay inside a run and shrink to fit a short one. Dropping them instead would
    lose the swimmers near the edges, and so understate motility.
    """
    lengths = np.bincount(paths.run)
    run_starts = np.cumsum(lengths) - lengths
    spans = np.minimum(max(2, round(window_s / paths.interval_s)), lengths - 1)
    room = lengths - 1 - spans
    counts = np.ceil(room / np.maximum(1, _HOP_SHARE * spans)).astype(int) + 1
    hops = room / np.maximum(1, counts - 1)
    first_windows = np.cumsum(counts) - counts
    run = np.repeat(np.arange(len(lengths)), counts)
    first = run_starts[run] + np.round((np.arange(len(run)) - first_windows[run]) * hops[run])
    first = first.astype(int)
    last = first + spans[run]

    past_first_centre = np.arange(len(paths.run)) - (run_starts + spans / 2)[paths.run]
    nearest = np.round(past_first_centre / np.maximum(hops, 1e-9)[paths.run])
    window_of_slot = first_windows[paths.run] + nearest.clip(0, counts[paths.run] - 1).astype(int)

    measured = np.flatnonzero(paths.is_measured)
    begin, end = np.searchsorted(measured, first), np.searchsorted(measured, last, "right") - 1
    is_usable = end - begin >= 2
    first, last = measured[begin[is_usable]], measured[end[is_usable]]
    is_long = paths.time_s[last] - paths.time_s[first] >= MIN_WINDOW_S - 1e-6
    is_usable[is_usable] = is_long
    renumbered = np.where(is_usable, np.cumsum(is_usable) - 1, -1)
    return first[is_long], last[is_long], renumbered[window_of_slot]


def measure_windows(paths: Paths, first: np.ndarray, last: np.ndarray) -> pd.DataFrame:
    """Return `MEASURES` for each window, with `spread_um`, `reach_um` and `jitter_um`.

    Only measured positions count: a bridged gap adds neither distance nor time.
    """
    # A row for each window and a column for each of its slots; short windows repeat their last.
    columns = np.arange((last - first).max(initial=2) + 1)
    slots = np.minimum(first[:, None] + columns, last[:, None])
    is_measured = paths.is_measured[slots] & (columns <= (last - first)[:, None])
    raw, average, time_s = paths.raw_um[slots], paths.average_um[slots], paths.time_s[slots]
    steps, intervals_s = np.diff(raw), np.diff(time_s)
    is_step = is_measured[:, 1:] & is_measured[:, :-1]
    is_interior = paths.is_interior[slots] & (columns <= (last - first)[:, None])
    is_average_step = is_interior[:, 1:] & is_interior[:, :-1]

    def total(values: np.ndarray | float, where: np.ndarray) -> np.ndarray:
        return np.where(where, values, 0).sum(axis=1)

    with np.errstate(divide="ignore", invalid="ignore"):
        length_um = total(np.abs(steps), is_step)
        vcl = length_um / total(intervals_s, is_step)
        duration_s = time_s[:, -1] - time_s[:, 0]
        vsl = np.abs(raw[:, -1] - raw[:, 0]) / duration_s
        vap = total(np.abs(np.diff(average)), is_average_step) / total(intervals_s, is_average_step)

        peaks_um, is_crossing = _beats(paths)
        is_peak = is_interior & (peaks_um[slots] > 0)
        alh = 2 * total(peaks_um[slots], is_peak) / is_peak.sum(axis=1).clip(1)
        is_watched = is_step & is_average_step
        bcf = total(1, is_watched & is_crossing[slots[:, 1:]]) / total(intervals_s, is_watched)

        is_turn = is_step[:, 1:] & is_step[:, :-1]
        turns = steps[:, 1:] * steps[:, :-1].conj()
        mad = total(np.abs(np.angle(turns)), is_turn) / (is_turn & (turns != 0)).sum(axis=1)
        reach_um = np.where(is_measured, np.abs(raw - raw[:, :1]), 0).max(axis=1)
        log_n = np.log(duration_s / paths.interval_s)
        centre = total(raw, is_measured) / is_measured.sum(axis=1)
        spread_um2 = total(np.abs(raw - centre[:, None]) ** 2, is_measured) / is_measured.sum(
            axis=1
        )
        return pd.DataFrame(
            {
                "vcl_um_s": vcl,
                "vsl_um_s": vsl,
                "vap_um_s": vap,
                # Each speed has its own duration, so a ratio can pass 100 by a little.
                "lin_pct": np.minimum(100 * vsl / vcl, 100),
                "str_pct": np.minimum(100 * vsl / vap, 100),
                "wob_pct": np.minimum(100 * vap / vcl, 100),
                "alh_um": alh,
                "alh_max_um": 2 * np.where(is_peak, peaks_um[slots], 0).max(axis=1),
                "bcf_hz": bcf,
                "mad_deg": np.degrees(mad),
                "dnc_um2_s": vcl * alh,
                "fractal_dimension": log_n / (log_n + np.log(reach_um / (vcl * duration_s))),
                "reach_um": reach_um,
                "spread_um": np.sqrt(spread_um2),
                # The spread that independent errors alone would give.
                "jitter_um": np.sqrt(
                    total(np.abs(np.diff(steps)) ** 2, is_turn) / is_turn.sum(axis=1) / 6
                ),
            }
        )


def _beats(paths: Paths) -> tuple[np.ndarray, np.ndarray]:
    """Return each half beat's peak distance (0 in other slots), and the slots that begin one."""
    slots = np.arange(len(paths.run))
    before = np.where(np.diff(paths.run, prepend=-1) == 0, slots - 1, slots)
    after = np.where(np.diff(paths.run, append=-1) == 0, slots + 1, slots)
    heading = np.exp(1j * np.angle(paths.average_um[after] - paths.average_um[before]))
    aside_um = ((paths.raw_um - paths.average_um) / heading).imag * paths.is_measured
    peaks_um, is_crossing = np.zeros(len(slots)), np.zeros(len(slots), bool)
    clear = np.flatnonzero(np.abs(aside_um) > _MIN_SWAY_UM)
    if not clear.size:
        return peaks_um, is_crossing
    is_new_run = np.diff(paths.run[clear], prepend=-1) != 0
    is_new_side = np.diff(np.sign(aside_um[clear]), prepend=0) != 0
    is_crossing[clear[is_new_side & ~is_new_run]] = True
    half_beat = np.cumsum(is_new_side | is_new_run)
    tops = clear[pd.Series(np.abs(aside_um[clear])).groupby(half_beat).idxmax().to_numpy()]
    # The true peak falls between frames: fit a sinusoid through the top and its neighbours.
    top = np.abs(aside_um[tops])
    left, right = (aside_um[side[tops]] * np.sign(aside_um[tops]) for side in (before, after))
    cosine = np.clip((left + right) / (2 * top), -0.7, 0.99)
    refined = np.hypot(top, (right - left) / (2 * np.sqrt(1 - cosine**2)))
    peaks_um[tops] = np.minimum(refined, top / np.sqrt((1 + cosine) / 2))
    return peaks_um, is_crossing
