#!/usr/bin/env python3
"""Does a run under valgrind, and adds instructions=N to the column extra of each search's row."""

import argparse
import csv
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NoReturn

Row = dict[str, str]

# Every search is one call of this function. The brackets depend on the version of Rust.
SEARCH_SYMBOL = re.compile(r" (<?slidebench_core::\w+::Search>?::run)$", re.MULTILINE)

# How much the allocator clears and copies varies by chance. Valgrind would count each byte of that
# as an instruction under ERMS, and glibc would move its threshold for fresh pages as it goes.
STEADY_GLIBC = f"glibc.cpu.hwcaps=-ERMS:glibc.malloc.mmap_threshold={32 << 20}"


def fail(message: str) -> NoReturn:
    print(f"error: {message}", file=sys.stderr)
    sys.exit(2)


def search_symbol(program: str) -> str:
    listing = subprocess.run(["nm", "--demangle", program], capture_output=True, check=False)
    found = SEARCH_SYMBOL.search(listing.stdout.decode(errors="replace"))
    if not found:
        fail(f"{program} has no symbol Search::run: it must be built on slidebench, not stripped")
    return found[1]


def count_searches(run: list[str], results: Path) -> tuple[list[int], int]:
    """The instructions of each search in the order in which they ran, and the run's exit code."""
    symbol = search_symbol(run[0])
    # Tables would take many times longer to build under valgrind.
    if subprocess.run([*run, "--tables-only"], check=False).returncode != 0:
        sys.exit(2)
    with tempfile.TemporaryDirectory() as folder:
        profile = Path(folder, "profile")
        callgrind = ["valgrind", "--quiet", "--tool=callgrind", f"--callgrind-out-file={profile}"]
        callgrind += ["--collect-atstart=no", f"--toggle-collect={symbol}"]
        callgrind += ["--combine-dumps=yes", f"--dump-after={symbol}"]
        command = [*callgrind, *run, f"--output={results}"]
        environment = os.environ | {"GLIBC_TUNABLES": STEADY_GLIBC}
        code = subprocess.run(command, env=environment, check=False).returncode
        if code not in (0, 1):
            fail(f"the run ended with exit code {code}")
        with profile.open("rb") as lines:
            totals = [int(line.split()[1]) for line in lines if line.startswith(b"totals:")]
    # The last total is that of the program's exit.
    return totals[:-1], code


def add_counts(results: Path, counts: list[int]) -> None:
    metadata = json.loads(Path(f"{results}.meta.json").read_bytes())
    csv.field_size_limit(sys.maxsize)
    with results.open(encoding="utf-8", newline="") as file:
        reader = csv.DictReader(file)
        rows: list[Row] = list(reader)
    if metadata["jobs"] != 1 or any(int(row["threads"] or 1) > 1 for row in rows):
        fail("searches on several threads cannot be told apart: use one job and one thread")
    # A name that a spreadsheet would run is written behind an apostrophe.
    programs = {name.lstrip("'") for name in metadata.get("programs", ())}
    searched = [row for row in rows if row["wall_ns"] and row["solver"].lstrip("'") not in programs]
    if len(counts) < len(searched):
        fail(f"valgrind saw {len(counts)} of {len(searched)} searches")
    # Any further searches are those with which the harness checks promises, after the race.
    for row, count in zip(searched, counts, strict=False):
        row["extra"] = f"{row.get('extra', '')} instructions={count}".lstrip()
    write_rows(results, list(dict.fromkeys([*(reader.fieldnames or ()), "extra"])), rows)


def write_rows(results: Path, columns: list[str], rows: list[Row]) -> None:
    draft = Path(f"{results}.draft")
    with draft.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, columns, lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
    draft.replace(results)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="slidebench, or a program that is built on it")
    parser.add_argument("results", type=Path, help="the CSV to write")
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="the arguments of run")
    given = parser.parse_args()
    for tool, package in [("valgrind", "valgrind"), ("nm", "binutils")]:
        if not shutil.which(tool):
            fail(f"{tool} is not installed: on Debian and Ubuntu, run 'apt install {package}'")
    if "--resume" in given.arguments:
        fail("a run that is counted cannot be resumed")
    program = shutil.which(given.program) or fail(f"{given.program} is not a program")
    has_jobs = any(word.startswith(("-j", "--jobs")) for word in given.arguments)
    run = [program, "run", *([] if has_jobs else ["--jobs=1"]), *given.arguments]
    counts, code = count_searches(run, given.results)
    add_counts(given.results, counts)
    return code


if __name__ == "__main__":
    sys.exit(main())
