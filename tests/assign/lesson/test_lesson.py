import io
import zipfile
from xml.etree import ElementTree

from bs4 import BeautifulSoup

from ttt.assign.folder import assignment_files
from ttt.assign.lesson import lesson_pages
from ttt.assign.plan import Plan, make_plan


def test_a_lesson_links_only_to_its_own_parts_and_loads_nothing():
    names = ["index", "first-game", "board", "instructors"]
    page = BeautifulSoup(lesson_pages(make_plan(names)).plain, "html.parser")
    links = {link["href"] for link in page.select("[href]")}
    assert links == {"data:,", "#hand-in", *(f"#{name}" for name in names)}
    assert all(page.find(id=link[1:]) for link in links - {"data:,"})
    assert page.select("[src]") == []


def test_a_lesson_says_where_it_leaves_exercises_out():
    page = BeautifulSoup(lesson_pages(make_plan(["rules"], count=3)).plain, "html.parser")
    assert [len(page.select(s)) for s in ("[data-widget=quiz]", ".lesson-skipped")] == [3, 2]


def test_the_scorm_manifest_is_at_the_root_and_names_the_lesson(plan):
    files = assignment_files(Plan('7B <&> "Б"', [], [], plan.own))
    package = zipfile.ZipFile(io.BytesIO(files["scorm.zip"]))
    manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
    launched = manifest.find(".//{*}resource").get("href")
    assert package.namelist() == ["imsmanifest.xml", launched]
    assert manifest.findtext(".//{*}schemaversion") == "1.2"
    assert manifest.findtext(".//{*}item/{*}title") == '7B <&> "Б"'


def test_a_link_to_a_chapter_that_is_not_set_leaves_only_its_words():
    page = BeautifulSoup(lesson_pages(make_plan(["first-game", "play"])).plain, "html.parser")
    assert {link["href"] for link in page.select("#first-game a[href]")} == {"#play"}


def test_only_a_lone_chapter_under_its_own_title_keeps_its_top_heading():
    def top_headings(**options):
        page = BeautifulSoup(lesson_pages(make_plan(["board"], **options)).plain, "html.parser")
        return [(one.text, one.parent.get("id")) for one in page.select("h1")]

    assert top_headings() == [("The board", "board")]
    assert top_headings(title="7B") == [("7B", None)]


def test_a_teachers_text_is_never_taken_for_a_slot(tmp_path):
    words = "<!--slot:number--> <!--slot:props--> $&"
    own = tmp_path / "own.toml"
    own.write_text(
        f'[[exercise]]\nid = "a"\nkind = "written"\nprompt = "{words}"\nsolution = "So."'
    )
    files = assignment_files(make_plan([], title=words, own=[own]))
    for name in ("lesson.html", "worksheet.html", "key.html"):
        assert BeautifulSoup(files[name], "html.parser").main.text.count(words) == 2, name
