"""A folder with one backup a day, of which the latest few are kept. Each store has its own."""

from datetime import UTC, datetime
from pathlib import Path

from deste.ops.backup.losses import Losses, losses_since


def todays_file(folder: Path, store_id: str) -> Path:
    return folder / f"deste-{store_id}-{datetime.now(UTC):%Y-%m-%d}.backup"


def daily_files(folder: Path, store_id: str) -> list[Path]:
    """The newest first. One that a wrong clock dated in the future counts as the oldest."""
    today = todays_file(folder, store_id)
    found = folder.glob(f"deste-{store_id}-????-??-??.backup")
    return sorted(found, key=lambda file: (file <= today, file), reverse=True)


def keep_if_needed(folder: Path, store_id: str, new: Path) -> tuple[Path, Losses] | None:
    """Takes the last backup out of the rotation if it holds something that `new` lacks.

    That one holds all that those before it did, or one of them would have been kept too.
    """
    for last in daily_files(folder, store_id)[:1]:
        if lost := losses_since(last, new):
            made = datetime.fromtimestamp(last.stat().st_mtime, UTC)
            return last.replace(last.with_suffix(f".{made:%H%M%S}.kept.backup")), lost
    return None


def remove_old(folder: Path, store_id: str, keep: int) -> None:
    """Also removes the unfinished files of earlier days' backups that were killed."""
    today = f".{todays_file(folder, store_id).name}."
    unfinished = (it for it in folder.glob(f".deste-{store_id}-*.part") if today not in it.name)
    for file in (*daily_files(folder, store_id)[keep:], *unfinished):
        file.unlink(missing_ok=True)
