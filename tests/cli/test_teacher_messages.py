"""What `ttt assign` says of labs alone, and `ttt grade` of a file that is for the desk."""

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


def test_the_desks_backup_is_not_called_damaged(tmp_path, capsys):
    backup = tmp_path / "term.json"
    backup.write_text('{"format": "ttt-desk", "version": 1}')
    assert main(["grade", str(backup), "--out", str(tmp_path / "marks.csv")]) == 2
    assert "is a backup of the teacher’s desk" in capsys.readouterr().err
