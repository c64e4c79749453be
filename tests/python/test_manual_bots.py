"""Runs the Python of docs/bots.md as it is written, with the commands that go with it.

The commands are those in the folder that PARLOUR_BIN names, or else in target/debug.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple

import pytest

REPOSITORY = Path(__file__).resolve().parents[2]
COMMANDS = Path(os.environ.get("PARLOUR_BIN", REPOSITORY / "target" / "debug")).resolve()

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the examples need a POSIX shell")


class Block(NamedTuple):
    language: str
    code: str
    # The file that the text above tells the reader to save it as.
    saved_as: str | None


def read_blocks() -> list[Block]:
    page = (REPOSITORY / "docs" / "bots.md").read_text(encoding="utf-8")
    blocks = []
    for above, language, code in re.findall(r"(.*?)^```(\w+)\n(.*?)^```", page, re.S | re.M):
        name = re.search(r"Save this as `(.+?)`", above)
        blocks.append(Block(language, code, name[1] if name else None))
    return blocks


BLOCKS = read_blocks()
BOTS = [block for block in BLOCKS if block.language == "python" and block.saved_as]
ANALYSES = [block for block in BLOCKS if block.language == "python" and not block.saved_as]


@pytest.fixture(autouse=True)
def folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Works in an empty folder with the example bots, and with this Python as python3."""
    assert (COMMANDS / "battleship").exists(), "run `cargo build`, or set PARLOUR_BIN"
    shutil.copytree(REPOSITORY / "examples" / "bots", tmp_path / "examples" / "bots")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{COMMANDS}:{Path(sys.executable).parent}", prepend=os.pathsep)


def run_shell_blocks_with(text: str) -> str:
    scripts = [block.code for block in BLOCKS if block.language == "sh" and text in block.code]
    assert scripts, f"no command in the manual has {text!r}"
    shell = subprocess.run(["sh", "-ec", "".join(scripts)], capture_output=True, text=True)
    assert shell.returncode == 0 and "forfeit, in game" not in shell.stderr, shell.stderr
    return shell.stdout


def margin_of_v1(record: dict[str, Any]) -> int | None:
    entries = record.get("ranking", record["players"])
    scores = {entry["name"]: entry["score"] for entry in entries}
    own = scores.pop("v1", None)
    return None if own is None else int(own - max(scores.values()))


def test_the_page_has_its_examples() -> None:
    assert (len(BOTS), len(ANALYSES)) == (1, 2)


@pytest.mark.parametrize("block", BOTS, ids=lambda block: block.saved_as)
def test_the_learner_keeps_all_that_each_worker_has_learned(block: Block) -> None:
    assert block.saved_as
    Path(block.saved_as).write_text(block.code)
    for runs in [1, 2]:
        report = run_shell_blocks_with(block.saved_as)
        assert "200 games" in report and "Blunders" not in report
        files = sorted(Path().glob("learned-*.json"))
        assert [file.name for file in files] == ["learned-0.json", "learned-1.json"]
        hits = sum(sum(json.loads(file.read_text()).values()) for file in files)
        assert hits == runs * 200 * 18


@pytest.mark.parametrize("block", ANALYSES, ids=["sheriff", "battleship"])
def test_an_analysis_finds_the_worst_games(
    block: Block, capsys: pytest.CaptureFixture[str]
) -> None:
    [name] = re.findall(r"\w+\.jsonl", block.code)
    run_shell_blocks_with("cp examples/")
    run_shell_blocks_with(f"--records {name}")
    records = [json.loads(line) for line in Path(name).read_text().splitlines()]
    margins = {record["game"]: margin_of_v1(record) for record in records}
    assert None in margins.values(), "the league should have games without v1"

    exec(block.code, {})

    rows = [row.split() for row in capsys.readouterr().out.splitlines()[2:]]
    worst = sorted(margin for margin in margins.values() if margin is not None)[:5]
    assert [margins[int(row[0])] for row in rows] == [int(row[1]) for row in rows] == worst
    for row in rows:
        if seed := records[int(row[0]) - 1].get("seed"):
            assert row[2] == seed
