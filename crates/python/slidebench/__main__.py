"""`python -m slidebench`, for where the command is not on the PATH."""

import os
import signal
import subprocess
import sys
from importlib import metadata
from pathlib import Path


def find_executable() -> Path:
    name = "slidebench.exe" if sys.platform == "win32" else "slidebench"
    recorded = [Path(file.locate()) for file in metadata.files("slidebench") or ()]
    # `pip install --target` moves the executable after it has recorded the place.
    for path in [*recorded, Path(__file__).parents[1] / "bin" / name]:
        if path.name == name and path.is_file():
            return path.resolve()
    sys.exit("error: this installation of slidebench has no command")


def main() -> None:
    command = [str(find_executable()), *sys.argv[1:]]
    if sys.platform != "win32":
        os.execv(command[0], command)
    # The command gets Ctrl-C too, and decides how to end.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
