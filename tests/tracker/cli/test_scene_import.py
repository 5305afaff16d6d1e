from tracker.storage.loading import load


def test_scenes_are_imported_only_when_asked_for(run, path, tmp_path):
    prep = tmp_path / "prep.md"
    prep.write_text("## The Weir\nWill it hold?\n\n![[weir.png]]\n")
    assert run("import", path, prep).status == 1
    result = run("import", path, prep, "--as", "scenes")
    told = '  The players will see the question of The Weir: "Will it hold?"\n'
    assert (result.status, result.out) == (0, f"Import 1 scene\n  New: The Weir.\n{told}")
    assert "line 4: weir.png" in result.err
    assert [each.question for each in load(path).timeline.now.story.planned] == ["Will it hold?"]


def test_one_bad_file_imports_nothing(run, path, tmp_path):
    (tmp_path / "prep.md").write_text("## The Weir")
    result = run("import", path, "prep.md", "gone.md", "--as", "scenes")
    assert result.status == 1
    assert "gone.md: it is missing" in result.err
    assert not load(path).timeline.now.story.scenes


def test_a_folder_of_scenes_is_refused_as_a_folder(run, path, tmp_path):
    result = run("import", path, tmp_path, "--as", "scenes")
    assert (result.status, "it is a folder" in result.err) == (1, True)
