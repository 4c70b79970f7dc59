"""What `ttt assign` writes and says for labs alone."""

from ttt.cli import main


def test_labs_alone_give_only_notebooks_and_one_account_of_them(tmp_path, capsys):
    assert main(["assign", "lab-rules", "lab-proof", "--out", str(tmp_path)]) == 0
    assert {path.name for path in tmp_path.iterdir() if path.name[0] != "."} == {
        "assignment.json",
        "lab-proof-solved.ipynb",
        "lab-proof.ipynb",
        "lab-rules-solved.ipynb",
        "lab-rules.ipynb",
    }
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 4
    assert lines[1] == "  To hand out: lab-rules.ipynb and lab-proof.ipynb"
