import pytest


@pytest.fixture
def printed(cli, tmp_path):
    """The text of the file that `print` writes, for these arguments."""

    def run(*arguments, name="out.html", stdin=""):
        outcome = cli("print", *arguments, "-o", tmp_path / name, stdin=stdin)
        assert outcome.code == 0, outcome.err
        return (tmp_path / name).read_text("utf-8")

    return run
