"""A real `dask scheduler` and two `dask worker` processes, on loopback."""

import json
import subprocess
import sys

import pytest
from distributed import Client

import napari_sperm as sperm
from napari_sperm.io.tiff import write_ome_tiff


@pytest.fixture
def cluster(tmp_path):
    def dask(*arguments):
        command = [
            sys.executable,
            "-m",
            "dask",
            *map(str, arguments),
            "--host",
            "127.0.0.1",
            "--no-dashboard",
        ]
        processes.append(subprocess.Popen(command, stderr=subprocess.DEVNULL, cwd=tmp_path))

    processes, file = [], tmp_path / "scheduler.json"
    try:
        dask(
            "scheduler", "--port", 0, "--dashboard-address", "127.0.0.1:0", "--scheduler-file", file
        )
        for _ in range(2):
            dask(
                "worker",
                "--scheduler-file",
                file,
                "--nthreads",
                1,
                "--no-nanny",
                "--dashboard-address",
                "127.0.0.1:0",
            )
        with Client(scheduler_file=str(file), timeout=60, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=60)
            yield json.loads(file.read_bytes())["address"], client, processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_cluster_gives_the_local_results_though_a_worker_is_killed(
    cluster, inputs, smears, tmp_path
):
    address, client, workers = cluster
    for number in range(3, 12):
        write_ome_tiff(smears[number % 3], inputs / f"smear{number}.tif")
    (inputs / "zz.png").write_bytes(b"broken")

    def kill_one(step, share_done):
        if "(3 of" in step and workers[0].poll() is None:
            workers[0].kill()
            workers[0].wait()

    remote = sperm.run_batch(inputs, tmp_path / "remote", scheduler=address, progress=kill_one)
    local = sperm.run_batch(inputs, tmp_path / "local")
    assert len(client.nthreads()) == 1 and remote.n_analysed == 13
    assert remote.study.failures == local.study.failures
    files = [p for p in (tmp_path / "local").rglob("*") if p.suffix in (".csv", ".tif", ".html")]
    assert len(files) > 60
    for path in files:
        twin = tmp_path / "remote" / path.relative_to(tmp_path / "local")
        assert twin.read_bytes() == path.read_bytes(), path.name
