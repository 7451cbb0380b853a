import json
import pickle
from pathlib import Path

import pandas as pd
import pytest
from conftest import BOARD, command

import slidebench as sb

FORMAT_1 = Path(__file__).parents[2] / "cli/tests/format-1/results.csv"


@pytest.fixture(scope="module")
def results():
    return sb.run("eight", ["astar:weight=1,2", "idastar"], label="mine")


def test_the_saved_rows_are_the_commands(results):
    results.save("ours.csv")
    command("run", "eight", "-s", "astar:weight=1,2,idastar", "--label=mine", "-o", "theirs.csv")
    ours, theirs = (pd.read_csv(name) for name in ("ours.csv", "theirs.csv"))
    times = ["wall_ns", "cpu_ns"]
    pd.testing.assert_frame_equal(ours.drop(columns=times), theirs.drop(columns=times))
    plans = [json.loads(Path(f"{name}.csv.meta.json").read_text()) for name in ("ours", "theirs")]
    assert {key for key in plans[0] if plans[0][key] != plans[1][key]} <= {"command", "started"}
    assert sb.compare("theirs.csv", results)


def test_pandas_gets_the_csvs_columns(results):
    results.save("results.csv")
    frame, stored = results.to_pandas(), pd.read_csv("results.csv")
    assert list(frame) == list(stored)
    assert len(frame) == len(results) == 3 * 1008
    for name in ("length", "expanded", "wall_ns", "repeat", "reference_length", "status"):
        pd.testing.assert_series_equal(frame[name], stored[name])
    assert next(iter(results))["solver"] == frame.solver[0] == "astar:manhattan"


def test_results_come_back_from_a_file_and_a_pickle(results):
    results.save(Path("results.csv"))
    assert list(sb.load("results.csv")) == list(pickle.loads(pickle.dumps(results))) == [*results]
    assert [row["metric"] for row in sb.load(FORMAT_1)] == ["unit"] * 9


def test_nothing_is_overwritten_unasked(results):
    Path("results.csv").write_text("precious")
    with pytest.raises(FileExistsError, match="force=True"):
        results.save("results.csv")
    with pytest.raises(ValueError, match="a report never overwrites"):
        results.report("results.csv", format="text")
    assert Path("results.csv").read_text() == "precious"
    with pytest.raises(FileNotFoundError, match="nowhere"):
        results.save("nowhere/results.csv")


def test_rows_are_never_left_beside_the_metadata_of_others(results):
    results.save("results.csv")
    Path("bare.csv").write_bytes(FORMAT_1.read_bytes())
    sb.load("bare.csv").save("results.csv", force=True)
    assert not Path("results.csv.meta.json").exists()


def test_the_summary_is_the_commands_and_users_text_stays_text():
    Path("a&b.csv").write_text("id,board\n=1+1,1 2/0 3\nNA,1 2/3 0\n")
    results = sb.run(Path("a&b.csv"), "bfs")
    results.save("results.csv")
    assert str(results) == command("report", "results.csv").stdout.strip("\n")
    assert "a&amp;b" in results._repr_html_()
    assert results.to_pandas().id[0] == "=1+1"
    assert "'=1+1" in Path("results.csv").read_text()


def test_a_report_takes_the_commands_options(results):
    names = {"idastar": "Deepening"}
    results.report("a.md", title="-A title", names=names, mean="arithmetic", charts=Path("charts"))
    text = Path("a.md").read_text(encoding="utf-8")
    assert all(words in text for words in ("A title", "Deepening", "rithmetic", "charts/"))
    assert list(Path("charts").glob("*.svg"))
    results.report("a.tex", fragments="figures")
    assert Path("figures/eight-coverage.tex").is_file()
    with pytest.raises(ValueError, match="invalid value 'median'.*geometric"):
        results.report("a.md", mean="median")


def test_a_report_names_the_users_file_only_while_it_holds_the_rows(results):
    results.save("mine.csv")
    results.report("before.md")
    Path("mine.csv").write_text("something else")
    results.report("after.md")
    texts = [Path(name).read_text(encoding="utf-8") for name in ("before.md", "after.md")]
    assert ["mine.csv" in text for text in texts] == [True, False]


def test_compare_finds_a_regression(results):
    solvers = {"base_solver": "astar:manhattan", "new_solver": "astar:manhattan:weight=2"}
    comparison = sb.compare(results, results, **solvers)
    assert not comparison
    assert "FAIL" in str(comparison)
    tolerances = {"length_tolerance": 200, "node_tolerance": 1e6, "memory_tolerance": 1e6}
    assert sb.compare(results, results, **tolerances, **solvers)
    with pytest.raises(ValueError, match="percentage"):
        sb.compare(results, results, node_tolerance=-1)
    assert "Instructions fail" in sb.compare(results, results, instruction_threshold=1).text


def test_corpora_repeats_and_defaults():
    Path("mine.txt").write_text("1 2/0 3")
    frame = sb.run(["fifteen-easy", Path("mine.txt")], "greedy", repeat=2).to_pandas()
    assert frame.corpus.value_counts().to_dict() == {"fifteen-easy": 216, "mine": 2}
    assert [row["length"] for row in sb.run([BOARD])] == [19] * 4


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: sb.run("nine"), "no such file, folder or built-in corpus"),
        (lambda: sb.run([]), "no boards"),
        (lambda: sb.run([BOARD], ["bfs", "BFS"]), "named twice"),
        (lambda: sb.run([BOARD], repeat=0), "^repeat is from 1"),
        (lambda: sb.run([BOARD], label=""), "cannot be empty"),
        (lambda: sb.load(__file__), "test_results.py: "),
        (lambda: sb.load(5), "^path must be a string or a path, not 5$"),
        (lambda: sb.load(FORMAT_1).save(b"a.csv"), "^path must be"),
        (lambda: sb.load(FORMAT_1).report(None), "^path must be"),
        (lambda: sb.load(FORMAT_1).report("a.md", charts=True), "^charts must be"),
        (lambda: sb.load(FORMAT_1).report("a.md", names=["BFS"]), "^names must be a dict"),
        (lambda: sb.compare(FORMAT_1, 5), "^new must be"),
    ],
)
def test_bad_input_is_a_value_error(call, message):
    with pytest.raises(ValueError, match=message):
        call()
