import json

from tracker.cli import console


def test_json_on_windows_survives_the_code_page_that_powershell_reads_it_in(monkeypatch, capsys):
    monkeypatch.setattr(console, "_WINDOWS", True)
    console.say_json({"name": "Zoë 龍 🐉"})
    assert json.loads(capsys.readouterr().out.encode().decode("cp437")) == {"name": "Zoë 龍 🐉"}
