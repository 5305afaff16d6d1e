import ast
import importlib.util
import re
import shutil
import sys
import venv
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[2]


class Checkout:
    """The real start.py in a folder of its own, with the programs that it runs only recorded."""

    def __init__(self, folder, monkeypatch):
        for name in "packaging/start.py", "packaging/constraints.txt", "pyproject.toml":
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
        (folder / "ui").mkdir()
        self.folder = folder
        self.lack(None)
        spec = importlib.util.spec_from_file_location("start", folder / "packaging/start.py")
        self.start = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(self.start)
        self.commands, self.failing, self.handed_over = [], {}, None
        monkeypatch.setattr(venv, "create", self._create)
        monkeypatch.setattr(self.start.subprocess, "call", self._call)
        monkeypatch.setattr(self.start, "hand_over", self._hand_over)
        monkeypatch.chdir(folder.parent)

    def lack(self, remedy):
        (self.folder / "ui/preflight.py").write_text(f"def missing_for_tests(): return {remedy!r}")

    def run(self, *arguments):
        return self.start.main(list(arguments))

    @property
    def installs(self):
        return [command for command in self.commands if "pip" in command]

    def _create(self, folder, **_):
        made = self.start.Environment(folder, "")
        made.tools.mkdir(parents=True)
        made.python.touch()

    def _call(self, command, **_):
        self.commands.append(command)
        outcome = self.failing.get("pip" if "pip" in command else Path(command[0]).name, 0)
        if isinstance(outcome, BaseException):
            raise outcome
        return outcome

    def _hand_over(self, environment, arguments, **variables):
        self.environment = environment
        self.handed_over = arguments, variables, Path.cwd()
        return 0


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    return Checkout(tmp_path.resolve() / "dread sheet", monkeypatch)


def test_it_installs_from_the_pins_once_and_keeps_stdout_clean(checkout, capsys):
    assert (checkout.run(), checkout.run()) == (0, 0)
    (install,) = checkout.installs
    assert install[install.index("-c") + 1] == str(checkout.start.PINS)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("change", ["pins", "python", "lost interpreter"])
def test_the_environment_is_remade_from_nothing_when_out_of_date(checkout, monkeypatch, change):
    checkout.run()
    stale = checkout.start.DEV.folder / "stale"
    stale.touch()
    if change == "pins":
        checkout.start.PINS.write_text("pydantic==1\n")
    elif change == "python":
        monkeypatch.setattr(sys, "version", "3.99.0")
    else:
        checkout.start.DEV.python.unlink()
    checkout.run()
    assert len(checkout.installs) == 2
    assert not stale.exists()


@pytest.mark.parametrize(("outcome", "status"), [(1, 1), (KeyboardInterrupt(), 130)])
def test_an_unfinished_install_starts_nothing_and_is_done_again(checkout, outcome, status):
    checkout.failing = {"pip": outcome}
    assert (checkout.run(), checkout.handed_over) == (status, None)
    checkout.failing = {}
    assert (checkout.run(), len(checkout.installs)) == (0, 2)


@pytest.mark.parametrize(
    ("macos", "glibc", "machine", "cause"),
    [
        ("13.7.1", "", "arm64", "needs macOS 14 or later, and this system has 13.7.1."),
        ("14.0", "", "arm64", "Check the network"),
        ("", "2.31", "x86_64", "needs glibc 2.34 or later, and this system has 2.31."),
        ("", "2.36", "aarch64", "needs glibc 2.39 or later"),
        ("", "2.36", "x86_64", "Check the network"),
    ],
)
def test_a_failed_install_blames_a_system_that_is_too_old(
    checkout, monkeypatch, capsys, macos, glibc, machine, cause
):
    monkeypatch.setattr("platform.mac_ver", lambda: (macos, (), machine))
    monkeypatch.setattr("platform.libc_ver", lambda: ("glibc" if glibc else "", glibc))
    monkeypatch.setattr("platform.machine", lambda: machine)
    checkout.failing = {"pip": 1}
    assert checkout.run() == 1
    assert cause in capsys.readouterr().err


def test_the_app_gets_its_arguments_in_the_callers_folder(checkout):
    checkout.run("show", "game.json")
    assert checkout.handed_over == (
        ["-P", "-m", "ui", "show", "game.json"],
        {"PYTHONPATH": str(checkout.folder)},
        checkout.folder.parent,
    )


def test_pytest_gets_its_arguments_in_the_checkout(checkout):
    checkout.run("test", "-k", "dice")
    on_every_core = ["--numprocesses=auto", "--dist=worksteal"]
    arguments, _, folder = checkout.handed_over
    assert (arguments, folder) == (["-m", "pytest", *on_every_core, "-k", "dice"], checkout.folder)


def test_only_a_build_installs_pyinstaller_and_it_leaves_the_development_tools_out(checkout):
    for command in "test", "verify", "bench", "build":
        checkout.run(command)
    dev, build = ({"pyinstaller", "mypy"} & set(each) for each in checkout.installs)
    assert (dev, build) == ({"mypy"}, {"pyinstaller"})
    assert checkout.environment is checkout.start.BUILD


def test_what_the_tests_lack_is_said_before_anything_is_downloaded(checkout, capsys):
    checkout.lack("sudo apt install libegl1")
    assert (checkout.run("test"), checkout.commands) == (1, [])
    assert capsys.readouterr().err == "sudo apt install libegl1\n"


def test_every_check_runs_and_any_failure_fails(checkout, capsys):
    assert checkout.run("check") == 0
    checkout.failing = {"mypy": 1}
    assert checkout.run("check") == 1
    tools = [Path(command[0]).name for command in checkout.commands[-4:]]
    assert tools == ["ruff", "ruff", "mypy", "lint-imports"]
    assert capsys.readouterr().err.endswith("Failed: mypy.\n")


def test_an_old_python_can_read_the_script_and_is_told_so(checkout, monkeypatch, capsys):
    ast.parse((ROOT / "packaging/start.py").read_text(encoding="utf-8"), feature_version=(3, 6))
    with monkeypatch.context() as old:
        old.setattr(sys, "version_info", (3, 9, 2))
        assert checkout.run() == 1
    assert "needs Python 3.11 or later, and this is 3.9" in capsys.readouterr().err


def test_a_python_without_venv_is_given_the_package(checkout, monkeypatch, capsys):
    monkeypatch.setattr(checkout.start, "find_spec", lambda name: name != "ensurepip")
    assert checkout.run() == 1
    assert re.search(r"apt install python3\.\d+-venv", capsys.readouterr().err)


@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
def test_every_dependency_is_pinned_however_indirect(checkout, platform):
    lines = checkout.start.PINS.read_text().splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    pins = {canonicalize_name(name): version for name, version in pins.items()}
    installed = {canonicalize_name(each.name): each for each in metadata.distributions()}
    wanted = checkout.start.DEV.requirements() + checkout.start.BUILD.requirements()
    while wanted:
        needed = Requirement(wanted.pop())
        if not needed.marker or needed.marker.evaluate({"sys_platform": platform, "extra": ""}):
            name = canonicalize_name(needed.name)
            assert pins[name] in needed.specifier, name
            wanted += (installed[name].requires or []) if name in installed else []


def test_the_packaging_folder_does_not_hide_the_library_of_that_name():
    assert not (ROOT / "packaging/__init__.py").exists()
