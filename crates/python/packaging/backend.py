"""Builds the wheel: maturin's build of the module, with the `slidebench` executable beside it.

maturin builds one or the other. A Python script could stand in for the executable, but it would
start slower, and outside programs would be charged for the memory of the interpreter that starts
them.
"""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import maturin

Settings = Mapping[str, Any] | None

# maturin puts the folder of this name into the wheel, if there is one.
DATA = Path("slidebench._native.data")

build_sdist = maturin.build_sdist


def build_wheel(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    with executable_in_data():
        return maturin.build_wheel(wheel_directory, config_settings, metadata_directory)


def build_editable(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    with executable_in_data():
        return maturin.build_editable(wheel_directory, config_settings, metadata_directory)


@contextmanager
def executable_in_data() -> Iterator[None]:
    executable = build_executable()
    (DATA / "scripts").mkdir(parents=True, exist_ok=True)
    try:
        shutil.copy(executable, DATA / "scripts")
        yield
    finally:
        shutil.rmtree(DATA)


def build_executable() -> Path:
    if not shutil.which("cargo"):
        sys.exit("Building slidebench needs Rust (https://rustup.rs). A wheel of it needs none.")
    command = ["cargo", "build", "--release", "--package=slidebench", "--bin=slidebench"]
    command.append("--message-format=json-render-diagnostics")
    messages = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    paths = (json.loads(line).get("executable") for line in messages.splitlines())
    return Path(next(filter(None, paths)))
