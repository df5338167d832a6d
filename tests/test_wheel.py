"""The built wheel works away from the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder
from typeset import card

ROOT = Path(__file__).parent.parent


def test_the_wheel_holds_every_file_and_its_commands_run(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    installed = tmp_path / "installed"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(installed)
    files = (path for path in (ROOT / "src").rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    assert [path for path in files if not (installed / path.relative_to(ROOT / "src")).exists()] == []

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(installed)}
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, env=environment, text=True)

    assert python("-c", "import extract; print(extract.__file__)").startswith(str(installed))
    (tmp_path / "card.md").write_bytes(card(["Benchmark | Grok 4", "MASK | 0.43"], title="Grok 4 Model Card"))
    assert '"model_id": "xai/grok-4"' in python("-m", "extract", "read", "card.md", "--json")
    python("-m", "extract", "init", "ledger")
    assert (tmp_path / "ledger" / "sources" / "documents" / "xai.yaml").exists()
    assert (tmp_path / "ledger" / "review" / "README.md").exists()
