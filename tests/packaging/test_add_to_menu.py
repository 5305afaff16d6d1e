import os
import shutil
import subprocess
import sys

import pytest

from layout import ICON, PACKAGING

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")


def test_the_menu_entry_starts_the_app_from_wherever_it_was_unpacked(tmp_path):
    folder = shutil.copytree(PACKAGING / "linux", tmp_path / 'My "$5" games 100%')
    shutil.copy(ICON, folder)
    share = tmp_path / "share"
    variables = os.environ | {"XDG_DATA_HOME": str(share)}
    subprocess.run(["./add-to-menu.sh"], cwd=folder, env=variables, check=True)
    lines = (share / "applications/dreadsheet.desktop").read_text().splitlines()
    assert [line for line in lines if line.startswith("Exec=")] == [
        rf'Exec="{tmp_path}/My \\"\\$5\\" games 100%%/dreadsheet" %f'
    ]
    assert (share / "icons/hicolor/scalable/apps/dreadsheet.svg").is_file()
