"""Our own adventure folder, and what has changed in a copy of one."""

from difflib import ndiff

from tests.support.paths import FIXTURES

ORCHARD = FIXTURES / "apocrypha" / "adventure"


def copied(source, folder):
    """Writable, whatever the original is."""
    for name, content in contents(source).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def contents(folder):
    files = (each for each in sorted(folder.rglob("*")) if each.is_file())
    return {each.relative_to(folder).as_posix(): each.read_bytes() for each in files}


def changes(before, folder):
    """The lines that went and came, by file. A changed line end would show as one."""
    after = contents(folder)
    return {
        name: _changed_lines(before.get(name, b""), after.get(name, b""))
        for name in before | after
        if before.get(name) != after.get(name)
    }


def retype(path, old, new):
    content = path.read_bytes()
    assert old.encode() in content
    path.write_bytes(content.replace(old.encode(), new.encode(), 1))


def _changed_lines(before, after):
    lines = ndiff(before.decode().split("\n"), after.decode().split("\n"))
    return [line.rstrip(" ") for line in lines if line[0] in "-+"]
