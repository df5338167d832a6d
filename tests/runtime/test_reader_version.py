from extract.runtime.reader_version import reader_version


def test_a_change_to_the_readers_code_changes_its_version_and_no_other_change_does(tmp_path):
    for name in ("interpret/tables/units.py", "web/app.py"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text("one = 1")
    first = reader_version(tmp_path)
    (tmp_path / "web/app.py").write_text("one = 2")
    assert reader_version(tmp_path) == first
    (tmp_path / "interpret/tables/units.py").write_text("one = 2")
    assert reader_version(tmp_path) != first
