"""The wheel's `slidebench` is the whole command."""

import shlex
import signal
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import pytest
from conftest import ENDLESS, command, on_unix

import slidebench as sb
from slidebench.__main__ import find_executable

both_ways = pytest.mark.parametrize(
    "start", [[find_executable()], [sys.executable, "-m", "slidebench"]]
)


def test_it_is_among_the_environments_scripts():
    assert find_executable().parent == Path(sysconfig.get_path("scripts")).resolve()
    assert command("--version").stdout == f"slidebench {sb.__version__}\n"


@both_ways
def test_exit_codes(start):
    def code(*words):
        return subprocess.run([*start, *words], capture_output=True, check=False).returncode

    assert code("solve", "1 2/0 3") == 0
    assert code("verify", "1 2/0 3", "u") == 1
    assert code("solve", "1 2/2 0") == 2
    assert code("solve", ENDLESS, "--node-limit=100") == 3


def test_it_races_an_outside_program_and_counts_memory():
    program = shlex.join([Path(sys.executable).as_posix(), "-c", "print('r')"])
    command("run", "1 2/0 3", "-s", "astar", f"--program=mine={program}", "-o", "results.csv")
    ours, theirs = sb.load("results.csv")
    assert (ours["status"], theirs["status"]) == ("solved", "solved")
    assert ours["memory_kind"] == "heap"
    assert ours["peak_bytes"] > 0


@on_unix
def test_the_scripts_of_submit_call_it():
    shown = command("submit", "eight", "--tasks=2", "-o", "cluster", "--dry-run").stdout
    executables = {shlex.split(line[:-1])[1] for line in shown.splitlines() if line[:5] == "exec "}
    assert executables == {str(find_executable())}


@on_unix
@both_ways
def test_control_c_keeps_the_finished_rows(start):
    words = ["run", "1 2/0 3", ENDLESS, "-s", "idastar", "-o", "results.csv"]
    with subprocess.Popen([*start, *words], stderr=subprocess.DEVNULL) as process:
        results = Path("results.csv")
        while process.poll() is None and not (results.exists() and "solved" in results.read_text()):
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
    assert process.returncode == 130
    assert len(sb.load(results)) == 1


@both_ways
def test_a_closed_pipe_ends_it_quietly(start):
    words = ["generate", "--size=4x4", "--count=100000"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*start, *words], **pipes) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 0
