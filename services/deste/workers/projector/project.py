"""Brings one game's projections up to date with its stream. Doing so twice changes nothing."""

from deste.eventlog.streams import Streams
from deste.history import to_last_snapshot_point
from deste.projections import snapshots
from deste.projections.change import Change
from deste.projections.registry import PROJECTIONS
from deste.projections.snapshots import Snapshot


async def project(
    streams: Streams, id: str, before: Snapshot | None, *, rebuilding: bool = False
) -> Snapshot | None:
    """Projects the events up to the last snapshot point. Gives the state at the stream's end."""
    if before and before.marks is None:
        # The first release stored no marks, and a game's outcome may depend on them.
        before = snapshots.advanced(id, None, (await streams.read(id))[: before.game.version])
    unprojected = await streams.read(id, before.game.version if before else 0)
    entries = to_last_snapshot_point(unprojected)
    after = snapshots.advanced(id, before, entries)
    latest = snapshots.advanced(id, after, unprojected[len(entries) :])
    if after and entries:
        change = Change(before, entries, after, rebuilding)
        for projection in PROJECTIONS:
            await projection.apply(streams.store, change)
    return latest
