"""Real touches in Chromium, stamped with chosen times however long they take to deliver."""

import math
import random
import time

PAUSE = 0.7


class Finger:
    def __init__(self, page, seed=0):
        self.device, self.random = page.context.new_cdp_session(page), random.Random(seed)
        self.clock = 0

    def tap(self, spot, after=None, slide=(0, 0)):
        """`after` is the seconds since the last lift. Without it the tap follows a pause."""
        self.clock = self.clock + after if after else max(self.clock, time.time()) + PAUSE
        x, y = spot
        self._send("touchStart", {"x": x, "y": y})
        if any(slide):
            self._send("touchMove", {"x": x + slide[0], "y": y + slide[1]})
            # It rests before lifting, or Chromium would spend the next tap on stopping a fling.
            self.clock += 0.2
        self._send("touchEnd")

    def stray(self, spot):
        """A second tap as they come unmeant: soon, a little way off, and sometimes sliding."""
        dx, dy = self._offset(14)
        slide = self._offset(self.random.choice([0, 0, 12, 30]))
        self.tap((spot[0] + dx, spot[1] + dy), self.random.uniform(0.04, 0.45), slide)

    def _offset(self, most):
        far, angle = self.random.uniform(most / 2, most), self.random.uniform(0, math.tau)
        return far * math.cos(angle), far * math.sin(angle)

    def _send(self, type, *points):
        self.clock += 0.02
        event = {"type": type, "touchPoints": points, "timestamp": self.clock}
        self.device.send("Input.dispatchTouchEvent", event)


def middle(target):
    """Once any sheet has risen."""
    return target.evaluate(
        """async target => {
            for (const rise of target.closest("dialog")?.getAnimations() ?? []) rise.finish();
            target.scrollIntoView({ block: "center", behavior: "instant" });
            const { x, y, width, height } = target.getBoundingClientRect();
            await new Promise(requestAnimationFrame);
            return [x + width / 2, y + Math.min(height / 2, 22)];
        }"""
    )
