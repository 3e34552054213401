"""The screens of a timed table that somebody has not come to."""

from tests.support.api import ok


def called_back(walk):
    """A part of the walk in screens.py."""
    me, friend = walk.player, walk.api.player("Şebnem Karaosmanoğlu")
    walk.log_in()
    view = me.create("pisti", ["me", "open"], clock=600)
    walk.go(f"/g/{view['id']}", ".before-the-clock")
    yield "timed-waiting-room"
    walk.go("/fair", "h1")
    ok(friend.join(view))
    walk.expect_visible(".call-to-table .time-left")
    yield "called-back"
    ok(friend.send(view["id"], type="call_off"))
    walk.go("/", ".ended")
    yield "ended-without-you"
