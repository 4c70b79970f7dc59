import pytest

from tests.paths import FORMATS
from ttt import InputError
from ttt.crossword import check, parse, read, sample

CLEAN = "CAT\nA.O\nRAP\n\nAcross\n1. A pet, often\n3. Music\n\nDown\n1. Auto\n2. Summit\n"
CLUES = CLEAN[CLEAN.index("Across") :]
WORDS = [("CAT", "A pet, often"), ("RAP", "Music"), ("CAR", "Auto"), ("TOP", "Summit")]


def words(puzzle):
    return [(word.answer, puzzle.clue(word)) for word in puzzle.words]


def test_a_file_in_the_first_version_of_the_format_still_opens():
    puzzle = read(FORMATS / "crossword-1.txt")
    assert (puzzle.title, puzzle.notes, check(puzzle)) == (
        "Pets and more",
        "For a first lesson",
        [],
    )
    assert words(puzzle) == [
        ("CAT", "It purrs"),
        ("RAP", "Music with spoken rhymes"),
        ("CAR", "It has four wheels"),
        ("TOP", "The highest point"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("CAT", "Cat"),
        f"```text\n{CLEAN}```\n",
        CLEAN.replace("CAT", "CAT\n"),
        "cat\na#o\nrap\n" + CLUES,
        "  C A T  \n  A _ O\n  R A P\n" + CLUES,
        "C\tA\tT\nA\t\tO\nR\tA\tP\n" + CLUES,
        "C,A,T\nA,,O\nR,A,P\n" + CLUES,
        'sep=;\n;;\nC;A;T\nA;;O\nR;A;P\n;;\nAcross;;\n1;"A pet, often";\n3;Music;\n'
        "Down;;\n1;Auto;\n2;Summit;\n;;",
        CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace("Across", "ACROSS:").replace("Down", "## down"),
        CLEAN.replace("1.", "01)").replace("3.", "3 –").replace("2.", "2"),
        CLEAN.replace("3.", "rap:").replace("2.", "TOP -"),
        "CAT\nA.O\nRAP\nDown: 1. Auto\n2. Summit\nAcross: 1. A pet, often\n3. Music",
    ],
)
def test_a_puzzle_reads_the_same_however_it_is_typed(text):
    assert words(parse(text)) == WORDS
    assert check(parse(text)) == []


@pytest.mark.parametrize(
    "title", ["My first puzzle\n", "Pet\n", "ANIMALS\n\n", "PET\n\n", "Class 7b: pets\n"]
)
def test_a_line_above_the_grid_is_its_title(title):
    puzzle = parse(title + CLEAN)
    assert (puzzle.title, words(puzzle)) == (title.strip(), WORDS)


@pytest.mark.parametrize("row", ["DOWN", "ACROSS", "TITLE", "DOWN.", "D O W N", "D\tO\tW\tN"])
def test_a_row_may_spell_a_heading(row):
    cells = len("".join(row.split()))
    filler = "\t".join("X" * cells) if "\t" in row else "X" * cells
    puzzle = parse(f"{filler}\n{row}\n{filler}\nAcross\n1. Kisses")
    assert puzzle.across[1].answer == "".join(filter(str.isalpha, row))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_russian_clues_may_run_on_in_a_paragraph_in_any_encoding(tmp_path, encoding):
    path = tmp_path / "кроссворд.txt"
    path.write_text(
        "кот\nи.о\nток\nПо горизонтали: 1. Мурлычет. 3. Бежит по проводам.\n"
        "По вертикали: 1. Кто больше слона? 2. Место молотьбы.",
        encoding,
    )
    assert words(read(path)) == [
        ("КОТ", "Мурлычет."),
        ("ТОК", "Бежит по проводам."),
        ("КИТ", "Кто больше слона?"),
        ("ТОК", "Место молотьбы."),
    ]


def test_letters_are_folded_before_cells_are_counted():
    (word,) = parse("straße\n.......").words
    assert (word.answer, len(word.cells)) == ("STRASSE", 7)


def test_a_printed_puzzle_reads_back():
    assert parse(str(sample("several"))).letters == sample("several").letters


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "There is no grid"),
        ("CAT\nA O\nRAP", "Line 2 has 2 squares, but line 1 has 3"),
        ("CAT\nA!O", "Line 2: “!” cannot stand in a grid"),
        ("CAT\n1. A pet", "Line 2 looks like a clue"),
        ("CAT\nAcross\nA small pet", "Line 3: “A small pet” does not say which word"),
        ("Numbering: spiral\nCAT", "Line 1: “spiral” is not a value"),
        ("Language: Elvish\nCAT", "“Elvish” is not a language code"),
        ("Format: 2\nCAT", "version 2 of its format"),
        ("A" * 101, "The grid is 101×1, and the limit is 100×100"),
        ("A\n" * 101, "The grid is 1×101"),
        ("A[" + "B" * 21 + "]", "Cell B1 holds more than the limit of 20"),
        ("A" * 20_001, "Line 1 is longer than the limit"),
        ("AB\nAcross\n" + "1. x\n" * 10_001, "more clues than the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_text_is_refused_with_its_cause_and_place(text, complaint):
    with pytest.raises(InputError, match=complaint):
        parse(text)


def test_the_largest_grid_opens():
    assert len(parse(("A" * 100 + "\n") * 100).words) == 200


def test_an_unknown_sample_lists_the_known_ones():
    with pytest.raises(InputError, match=r"no crossword “\.\./x”. It has .*course"):
        sample("../x")


@pytest.mark.parametrize(
    ("text", "title", "top"), [("Cat\nA.O\nRAP", "", "CAT"), ("PET\n\nCAT\nA.O\nRAP", "PET", "CAT")]
)
def test_with_no_clues_only_an_empty_line_sets_off_a_title_as_wide_as_the_grid(text, title, top):
    assert (parse(text).title, parse(text).across[0].answer) == (title, top)
