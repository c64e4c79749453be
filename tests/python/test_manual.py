"""The manual's Python, run as it is written in an empty folder."""

import re
import subprocess
import sys

import pytest
from common import REPOSITORY


def run_python(folder, *arguments):
    done = subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize("page", ["docs/python.md", "README.md"])
def test_a_page_runs_and_prints_what_it_shows(page, tmp_path):
    text = (REPOSITORY / page).read_text(encoding="utf-8")
    blocks = re.findall(r"```python\n(.*?)```(?:\n\n```text\n(.*?)```)?", text, re.DOTALL)
    assert blocks
    script = tmp_path / "page.py"
    script.write_text("\n".join(code for code, _ in blocks), encoding="utf-8")
    printed = run_python(tmp_path, script)
    for _, shown in blocks:
        assert shown in printed


def test_the_example_learns_to_beat_adjacent(tmp_path):
    printed = run_python(tmp_path, REPOSITORY / "examples/python/learn_battleship.py")
    worst_lead = re.search(r"adjacent .* to (\S+)\)$", printed, re.MULTILINE)[1]
    assert float(worst_lead) < -5
    assert "density" in (tmp_path / "curve.svg").read_text()
