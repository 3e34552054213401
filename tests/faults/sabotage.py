"""Ways to break Deste on purpose, from outside, to show that the harness notices."""

from msgspec.structs import replace

from deste.eventlog.streams import Streams


def skip_the_version_check():
    """Events land at the end of a game's stream, whatever has been appended meanwhile."""
    checked = Streams.append

    async def append(self, id, last, entries, **options):
        while not await checked(self, id, last, entries, **options):
            if last is None or self.kind != "game":
                return False
            last = (await self.read(id))[-1]
            entries = [replace(it, seq=seq) for seq, it in enumerate(entries, last.seq + 1)]
        return True

    Streams.append = append
