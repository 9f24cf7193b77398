import gzip
import json
import re

import pytest

import serve
from pages.learn import bundle, export, lectures, library
from pages.learn.compiling import compile_step, varies
from pages.learn.export import MANIFEST, ExportError
from pages.learn.marking import mark
from tests.pages.learn.writing import HEAD

FIRST = {"index.html": b"one", "steps/a.js": b"a"}
SECOND = {"index.html": b"two", "steps/b.js": b"b"}


def held(folder):
    found = (each for each in folder.rglob("*") if each.is_file() and each.name != MANIFEST)
    return {each.relative_to(folder).as_posix(): each.read_bytes() for each in found}


def test_a_second_export_replaces_the_first_and_leaves_other_files(tmp_path):
    export.write(tmp_path, FIRST)
    (tmp_path / "steps" / "notes.txt").write_bytes(b"mine")
    export.write(tmp_path, SECOND)
    assert held(tmp_path) == SECOND | {"steps/notes.txt": b"mine"}


@pytest.mark.parametrize("name", ["index.html", "steps", MANIFEST])
def test_somebody_elses_file_stops_the_export_before_it_writes(tmp_path, name):
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(ExportError):
        export.write(tmp_path, FIRST)
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [(name, b"mine")]


def test_a_file_that_was_edited_after_an_export_is_neither_replaced_nor_removed(tmp_path):
    export.write(tmp_path, FIRST)
    (tmp_path / "steps/a.js").write_bytes(b"edited")
    with pytest.raises(ExportError, match=r"a\.js is not as an export left it"):
        export.write(tmp_path, FIRST)
    export.write(tmp_path, SECOND)
    assert held(tmp_path) == SECOND | {"steps/a.js": b"edited"}


def test_nothing_outside_the_folder_is_touched(tmp_path):
    site, other = tmp_path / "site", tmp_path / "other"
    export.write(other, FIRST)
    site.mkdir()
    listed = json.loads((other / MANIFEST).read_text())["files"]
    outside = {
        "../other/index.html": listed["index.html"],
        str(other / "steps/a.js"): listed["steps/a.js"],
    }
    (site / MANIFEST).write_text(json.dumps({"format": 1, "files": outside}))
    export.write(site, {"index.html": b"two"})
    (site / "steps").symlink_to(other / "steps")
    with pytest.raises(ExportError):
        export.write(site, SECOND)
    assert held(other) == FIRST


def test_a_title_cannot_end_the_script_or_the_title():
    title = "</title></script><script>alert(1)</script><!--"
    page = bundle.page("learn/js/alone.js", {"title": title}, title)
    assert (page.count("</script"), page.count("</title"), page.count("<!--")) == (1, 1, 0)


@pytest.mark.parametrize(
    ("content", "message"),
    [(HEAD + 'view = "drug"', "week.toml, step “s”: there is no lesson"), (None, "No such file")],
)
def test_the_command_names_a_bad_lecture_and_writes_nothing(tmp_path, capsys, content, message):
    if content:
        (tmp_path / "week.toml").write_text(content)
    with pytest.raises(SystemExit, match="1"):
        serve.main(["export", str(tmp_path / "site"), str(tmp_path / "week.toml")])
    assert message in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_the_lectures_list_every_built_in_chapter_and_are_long_enough():
    listed = [chapter.id for each in lectures.course() for chapter in each.chapters]
    practice = (
        {each.id for each in library.chapters_of("practice")}
        if "practice" in library.pages()
        else set()
    )
    assert sorted(listed) == sorted(library.chapters().keys() - practice)
    steps = [step for each in lectures.course() for step in each.steps]
    assert len(steps) >= 70
    assert sum(bool(each.asks) for each in steps) >= 35


@pytest.mark.sweep
def test_every_question_accepts_its_own_answer_on_many_new_numbers():
    for step in (each for each in library.steps().values() if each.asks):
        versions = [compile_step(step, each) for each in (0, 1, 2, 3, 77, 1234, 999_999)]
        for _, key in versions:
            assert mark(key, key["answer"]).right, step.id
        shown = {json.dumps([asked["stage"], key["answer"]]) for asked, key in versions}
        assert (len(shown) > 1) == varies(step), step.id


@pytest.mark.sweep
def test_the_export_is_small_and_names_no_other_host(tmp_path):
    serve.main(["export", str(tmp_path)])
    files = held(tmp_path)
    assert sum(map(len, files.values())) <= 5_000_000
    for step in lectures.course()[0].steps[:1]:
        scripts = [f"scripts/{each}" for each in compile_step(step).asked["scripts"]]
        first = ["index.html", f"steps/{step.id}.js", *scripts]
        assert sum(len(gzip.compress(files[name])) for name in first) <= 120_000
    addresses = set(re.findall(rb"https?://[\w.]+", b"".join(files.values())))
    assert addresses <= {b"http://www.w3.org"}
