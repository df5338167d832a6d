"""Nothing that a release offered may go. Additions pass."""

from pathlib import Path

from surface import surface


def test_all_that_was_released_is_still_there(tmp_path):
    released = Path(__file__).with_name("released_surface.txt").read_text(encoding="utf-8").splitlines()
    assert sorted(set(released) - surface(tmp_path)) == []
