"""A folder with one backup a day, of which the latest few are kept. Each store has its own."""

from datetime import UTC, datetime
from pathlib import Path

from deste.ops.backup.losses import Losses, losses_since


def folder_in(data: Path) -> Path:
    """Where `deste serve` puts its backups."""
    return data.expanduser() / "backups"


def todays_file(folder: Path, store_id: str) -> Path:
    return folder / f"deste-{store_id}-{datetime.now(UTC):%Y-%m-%d}.backup"


def partial_file(folder: Path, store_id: str) -> Path:
    """For a backup that lacks archived games. It takes no place in the rotation."""
    return folder / f"deste-{store_id}.partial.backup"


def daily_files(folder: Path, store_id: str) -> list[Path]:
    """The newest first. One that a wrong clock dated in the future counts as the oldest."""
    today = todays_file(folder, store_id)
    found = folder.glob(f"deste-{store_id}-????-??-??.backup")
    return sorted(found, key=lambda file: (file <= today, file), reverse=True)


def kept_files(folder: Path, store_id: str) -> list[Path]:
    """Those that `make_way` has set aside, the oldest first."""
    return sorted(folder.glob(f"deste-{store_id}-*.kept.backup"))


def make_way(folder: Path, store_id: str, new: Path, whole: bool) -> list[tuple[Path, Losses]]:
    """Renames those that `new` would replace, if they hold something that it lacks.

    The last daily one holds all that those before it did, or one of them would have been kept too.
    """
    older = [partial_file(folder, store_id), *(daily_files(folder, store_id)[:1] if whole else [])]
    kept = []
    for file in filter(Path.exists, older):
        if lost := losses_since(file, new):
            made = datetime.fromtimestamp(file.stat().st_mtime, UTC)
            name = f"deste-{store_id}-{made:%Y-%m-%d.%H%M%S}{'.partial' * (file == older[0])}"
            kept.append((file.replace(folder / f"{name}.kept.backup"), lost))
    return kept


def remove_old(folder: Path, store_id: str, keep: int) -> None:
    """After a whole backup. Also removes the unfinished files of earlier days' that were killed."""
    today = f".{todays_file(folder, store_id).name}."
    unfinished = (it for it in folder.glob(f".deste-{store_id}-*.part") if today not in it.name)
    old = daily_files(folder, store_id)[keep:]
    for file in (*old, partial_file(folder, store_id), *unfinished):
        file.unlink(missing_ok=True)
