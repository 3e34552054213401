from deste.domain.decide import create
from deste.domain.events import Human, Open, SeatLeft, SeatTaken
from deste.eventlog.streams import stamp
from deste.projections import snapshots
from deste.projections.change import Change


def test_a_guest_who_comes_and_goes_costs_one_pass_over_the_events(monkeypatch):
    created = create("id", "pisti", [Human("Ada", "host"), Open(), Open(), Open()], {}, "0" * 64)
    entries = stamp(None, [created, *[SeatTaken(1, "Can", "guest"), SeatLeft(1)] * 1000])
    change = Change(None, entries, snapshots.advanced("id", None, entries))
    evolve, applied = snapshots.evolve_stored, []
    monkeypatch.setattr(snapshots, "evolve_stored", lambda *it: applied.append(1) or evolve(*it))

    assert change.leavers == {"guest": len(entries)}
    assert 0 < len(applied) <= len(entries)
