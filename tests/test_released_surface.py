"""Nothing that a release offered may go. Additions pass."""

from pathlib import Path

from prefect.settings import PREFECT_API_URL, temporary_settings
from surface import surface


def test_all_that_was_released_is_still_there(tmp_path, prefect_url):
    released = Path(__file__).with_name("released_surface.txt").read_text(encoding="utf-8").splitlines()
    with temporary_settings({PREFECT_API_URL: prefect_url}):
        assert sorted(set(released) - surface(tmp_path)) == []
