import io
import json
import random
import textwrap

import pytest

from ttt import InputError
from ttt.classroom import code
from ttt.classroom.code import Attempt, HandIn
from ttt.classroom.grade.collect import Found, Problem, collect, find_codes


def code_of(name):
    return code.write(HandIn("00c0ffee", 1_800_000_000, name, (Attempt((40,), (3,)),) * 20))


ANNA, BORIS = code_of("Anna Smith"), code_of("Борис Орлов")


def found(text):
    return [
        (one.place, one.hand_in.name if isinstance(one, Found) else one.text)
        for one in find_codes(text, "chat")
    ]


def wrapped(text, width, joint):
    return joint.join(textwrap.wrap(text, width))


def test_codes_are_found_among_chat_with_their_lines():
    chat = f"[9:01] Anna: done!{ANNA}thx\n\n[9:02] Борис: вот «{BORIS}».\nttt 2 by 5 pm, ok?"
    assert found(chat) == [("chat, line 1", "Anna Smith"), ("chat, line 3", "Борис Орлов")]


@pytest.mark.parametrize(
    "joint", ["\n", "\n> ", "\n>> ", "\n  | ", " ", "\u200b", "\u00ad", "-\n", "=\n", "<br>&gt; "]
)
@pytest.mark.parametrize("width", [2, 7, 50])
def test_a_wrapped_or_quoted_code_is_whole(joint, width):
    chat = f"{wrapped(ANNA, width, joint)}\n{wrapped(BORIS, width, joint)}\nBy 10 pm"
    assert [name for _, name in found(chat)] == ["Anna Smith", "Борис Орлов"]


def test_a_code_split_over_messages_is_whole():
    chat = "[9:01] Anna: " + wrapped(ANNA, 45, "\n[9:01] Anna: ") + "\n[9:02] Dan: 42"
    assert found(chat) == [("chat, line 1", "Anna Smith")]


def test_a_code_in_small_letters_or_a_json_export_is_whole():
    export = json.dumps({"text": wrapped(ANNA.lower(), 30, "\n> ")})
    assert found(export) == [("chat, line 1", "Anna Smith")]


def test_two_codes_with_nothing_between_them_are_both_found():
    assert [name for _, name in found(ANNA + BORIS)] == ["Anna Smith", "Борис Орлов"]


def test_a_cut_off_code_is_reported_once_and_the_next_is_still_read():
    cut = wrapped(ANNA[:-5], 50, "\n")
    assert found(f"hello\n{cut}\n{BORIS}") == [
        ("chat, line 2", "the code is cut off. It seems to be from “Anna Smith”."),
        ("chat, line 5", "Борис Орлов"),
    ]


def test_a_code_cut_off_anywhere_is_never_taken_for_a_hand_in():
    for length in range(10, len(ANNA)):
        [problem] = find_codes(f"{ANNA[:length]}\n[9:02] Dan: 12 B", "chat")
        assert "cut off" in problem.text


def test_a_code_without_its_beginning_is_reported():
    assert found(f"{BORIS}\n{ANNA[9:]}") == [
        ("chat, line 1", "Борис Орлов"),
        ("chat, line 2", "the beginning of this code is missing."),
    ]


def test_folders_are_searched_in_any_encoding_and_other_files_are_named(tmp_path):
    (tmp_path / "late").mkdir()
    (tmp_path / "late/boris.txt").write_text(f"Борис\r\n{BORIS}", "utf-16")
    (tmp_path / "anna.txt").write_text(f"Привет {ANNA}", "cp1251")
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n")
    (tmp_path / ".DS_Store").write_bytes(b"\x89PNG\r\n")
    anna, boris, photo = collect([str(tmp_path)])
    assert (anna.hand_in.name, boris.hand_in.name) == ("Anna Smith", "Борис Орлов")
    assert boris.place.endswith("boris.txt, line 2")
    assert str(photo).startswith(f"{tmp_path / 'photo.png'}: not read")


def test_a_dash_reads_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(ANNA.encode())))
    assert [one.place for one in collect(["-"])] == ["standard input, line 1"]


def test_a_missing_file_is_an_error():
    with pytest.raises(InputError, match="no such file"):
        list(collect(["no-such-chat.txt"]))


def test_mangled_chat_gives_only_true_hand_ins_and_problems():
    rng = random.Random(4)
    scraps = ["TTT", "TTT1", "TTT9", "\n", "> ", "ſ", "K", "<br>", "\\n", "9" * 50, "B", "\0", "я"]
    kinds = set()
    for _ in range(1500):
        text = f"{ANNA}\n{BORIS}"
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text) + 1)
            text = text[:at] + rng.choice(scraps) + text[at + rng.choice([0, 0, 1, 30]) :]
        for one in find_codes(text, "chat"):
            kinds.add(type(one))
            assert isinstance(one, Problem) or code.write(one.hand_in) in (ANNA, BORIS)
    assert kinds == {Found, Problem}
