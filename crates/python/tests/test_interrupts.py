"""Ctrl-C, threads and processes."""

import _thread
import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from conftest import BOARD, ENDLESS, manhattan, on_unix

import slidebench as sb

# A search that Ctrl-C fails to stop ends here, and its test fails.
BACKSTOP = {"time_limit": 10}


@contextmanager
def after(seconds, action):
    timer = threading.Timer(seconds, action)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()


def press_control_c():
    os.kill(os.getpid(), signal.SIGINT)


def spin(*_):
    end = time.monotonic() + 10
    while time.monotonic() < end:
        pass


CALLS = {
    "solve": lambda: sb.solve(ENDLESS, "idastar", **BACKSTOP),
    "tables": lambda: sb.solve(ENDLESS, "idastar:pdb-6-6-6-6", **BACKSTOP),
    "heuristic": lambda: sb.solve(
        ENDLESS, "idastar:mine", heuristics=sb.Heuristic("mine", manhattan), **BACKSTOP
    ),
    "solver": lambda: sb.solve(BOARD, spin),
    "distances": lambda: sb.distances([ENDLESS] * 2, metric="heavy", **BACKSTOP),
    "generate": lambda: sb.generate(6, 1, depth=150, **BACKSTOP),
    "run": lambda: sb.run([ENDLESS] * 2, "idastar", **BACKSTOP),
    "run, slow heuristic": lambda: sb.run([BOARD], "astar:a", heuristics=sb.Heuristic("a", spin)),
    "run, sleeping solver": lambda: sb.run([BOARD], lambda *_: time.sleep(10)),
}


@pytest.mark.parametrize(
    "press", [pytest.param(press_control_c, marks=on_unix), _thread.interrupt_main]
)
@pytest.mark.parametrize("name", CALLS)
def test_control_c_stops_a_call_and_the_next_works(name, press):
    began = time.monotonic()
    with pytest.raises(KeyboardInterrupt), after(0.2, press):
        CALLS[name]()
    assert time.monotonic() - began < 5
    assert sb.solve(BOARD).length == sb.distances([BOARD])[0] == 19


def test_a_handler_that_raises_nothing_lets_the_search_go_on():
    heard = []
    usual = signal.signal(signal.SIGINT, lambda *_: heard.append(True))
    try:
        with after(0.1, _thread.interrupt_main):
            assert sb.solve(ENDLESS, "idastar", time_limit=0.5).status == "time-limit"
    finally:
        signal.signal(signal.SIGINT, usual)
    assert heard == [True]


@on_unix
def test_an_event_loop_keeps_its_signals():
    async def main():
        heard = asyncio.Event()
        asyncio.get_running_loop().add_signal_handler(signal.SIGINT, heard.set)
        with after(0.1, press_control_c):
            assert sb.solve(ENDLESS, "idastar", time_limit=0.5).status == "time-limit"
        await asyncio.wait_for(heard.wait(), 10)

    asyncio.run(main())


def test_control_c_spares_the_searches_of_other_threads():
    with ThreadPoolExecutor() as pool:
        other = pool.submit(sb.solve, ENDLESS, "idastar", time_limit=1)
        with pytest.raises(KeyboardInterrupt), after(0.1, _thread.interrupt_main):
            CALLS["solve"]()
        assert not other.done()
        assert other.result().status == "time-limit"


def test_an_exception_in_progress_stops_the_work():
    with pytest.raises(ZeroDivisionError):
        sb.run([ENDLESS], "idastar", progress=lambda done, _: 1 / done, **BACKSTOP)


def test_a_thread_with_a_small_stack_can_search_deep():
    usual = threading.stack_size(128 << 10)
    try:
        with ThreadPoolExecutor() as pool:
            deep = pool.submit(sb.solve, sb.generate(16, 1)[0], "idastar:weight=5", node_limit=1e5)
    finally:
        threading.stack_size(usual)
    assert deep.result().status == "node-limit"


def test_threads_get_their_own_answers():
    boards, mine = sb.generate(3, 40), sb.Heuristic("mine", manhattan, admissible=True)
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda it: sb.solve(it, "astar:mine:batch=99", heuristics=mine), boards)
        assert [solution.length for solution in found] == sb.distances(boards).tolist()


@on_unix
@pytest.mark.filterwarnings("ignore:This process .* is multi-threaded")
def test_forked_workers_solve_after_their_parent_has():
    boards = sb.generate(4, 4, seed=3)
    lengths = [sb.solve(board).length for board in boards]
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert [each.length for each in pool.map_async(sb.solve, boards).get(60)] == lengths


def test_python_exits_cleanly_while_a_daemon_searches():
    script = f"""
import threading, time, slidebench as sb
zero = sb.Heuristic("mine", lambda boards: [0] * len(boards))
for work in (sb.solve, sb.run):
    options = dict(heuristics=zero, time_limit=10)
    threading.Thread(target=work, args=("{ENDLESS}", "idastar:mine"), kwargs=options, daemon=True).start()
time.sleep(0.3)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")
