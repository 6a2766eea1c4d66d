import pytest

from punct_lightning.formats import whole_file


def test_a_file_is_replaced_whole_or_not_at_all_and_keeps_its_permissions(tmp_path):
    path = tmp_path / ("n" * 250)
    path.write_bytes(b"old")
    path.chmod(0o600)
    with pytest.raises(KeyboardInterrupt), whole_file(path) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]
    with whole_file(path) as file:
        file.write(b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"new"]
    assert path.stat().st_mode & 0o777 == 0o600
