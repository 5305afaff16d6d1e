"""Runs a command line, and turns whatever goes wrong into one message and an exit status."""

from argparse import Namespace
from collections.abc import Sequence

from tracker.cli import arguments, console
from tracker.cli.window import OpenWindow, WindowRequest
from tracker.errors import UserError
from tracker.storage.errors import CampaignDamaged, CampaignMissing

DONE = 0
REFUSED = 1
INTERRUPTED = 130


def main(argv: Sequence[str], open_window: OpenWindow) -> int:
    console.use_utf8()
    try:
        return _run(arguments.parse(argv), open_window)
    except SystemExit as stop:  # how argparse ends --help, --version and wrong usage
        return int(stop.code or DONE)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        pass  # whoever was reading has gone, as `head` does
    except (CampaignDamaged, CampaignMissing) as error:
        console.complain(_with_backup_hint(error))
    except UserError as error:
        console.complain(error)
    except Exception as error:
        from tracker.storage import crash_log

        console.complain(crash_log.reported(error))
    return REFUSED


def _run(given: Namespace, open_window: OpenWindow) -> int:
    match given.subcommand:
        case "new":
            from tracker.cli.new import new

            new(given.campaign, given.game, sample=given.sample)
        case "import" if given.form == "scenes":
            from tracker.cli.scene_import import import_scenes

            import_scenes(given.campaign, given.paths)
        case "import" if given.form == "map":
            from tracker.cli.importing import import_as_maps

            import_as_maps(given.campaign, given.paths, given.squares)
        case "import":
            from tracker.cli.importing import import_paths

            import_paths(given.campaign, given.paths, replace=given.replace)
        case "read":
            from tracker.cli.importing import read

            read(given.paths, given.game)
        case "export" if given.form == "spreadsheet":
            from tracker.cli.exporting import export_spreadsheet

            export_spreadsheet(given.campaign, given.path)
        case "export":
            from tracker.cli.exporting import export

            export(given.campaign, given.path)
        case "do":
            from tracker.cli.playing import do

            do(given.campaign, given.lines, given.seed)
        case "show":
            from tracker.cli.playing import show

            show(given.campaign, players=given.players, as_json=given.as_json)
        case "forecast":
            from tracker.cli.forecast import forecast

            forecast(given.campaign, given.seed, given.fights)
        case "roll":
            from tracker.cli.roll import roll

            roll(" ".join(given.dice), given.seed)
        case "drop":
            return open_window(WindowRequest(None, dropped=given.paths))
        case _:
            return open_window(_window_request(given))
    return DONE


def _window_request(given: Namespace) -> WindowRequest:
    from tracker.storage.catalog import locate

    campaign = None if given.campaign is None else locate(given.campaign)
    if given.subcommand == "self-check":
        return WindowRequest(campaign, self_check=True, screenshots=given.screenshots)
    return WindowRequest(campaign)


def _with_backup_hint(error: CampaignDamaged | CampaignMissing) -> str:
    from tracker.storage.backups import newest_good

    if backup := newest_good(error.path):
        taken = f"{backup.taken.astimezone():%Y-%m-%d %H:%M}"
        return f"{error} The newest good backup, of {taken}, is {backup.path}"
    return str(error)
