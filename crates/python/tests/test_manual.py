import re
from pathlib import Path

MANUAL = Path(__file__).parents[3] / "docs/python.md"


def test_the_manuals_examples_run(capsys):
    examples = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    exec("\n".join(examples), {})  # noqa: S102
    printed = capsys.readouterr().out
    assert printed.startswith("solved ullddrurdllurdruldr 19")
    assert "look-ahead" in printed
