import { expect, test } from "vitest";
import { BURST, SECOND_TAP, SLIP, TouchRule } from "./rule";

const CASES = 500;
const CARD = { element: "card", meaning: "7 of hearts", x: 100, y: 500 };
const CHANGES = [
  { ...CARD, element: "a button that has appeared" },
  { ...CARD, meaning: "Resign" },
  { ...CARD, x: CARD.x - 36 },
];

/** Runs `check` with seeded choices, and names the seed that fails. */
function generated(name, check) {
  test(name, () => {
    for (let seed = 1; seed <= CASES; seed++) {
      let state = seed * 7919;
      const between = (low, high) => {
        state = (state * 48271) % 2147483647;
        return low + (high - low) * (state / 2147483647);
      };
      expect(check(finger(between), between), `seed ${seed}`).toBe(true);
    }
  });
}

/** `press` gives what the page hears: whether a drag may start, and whether the click counts. */
function finger(between) {
  const rule = new TouchRule();
  let [time, spot] = [0, { x: CARD.x, y: CARD.y }];
  const step = ([low, high]) => {
    const [far, angle] = [between(low, high), between(0, 2 * Math.PI)];
    spot = { x: spot.x + far * Math.cos(angle), y: spot.y + far * Math.sin(angle) };
  };
  function press(on, { after = [0, 0], away = [0, 0], slide = [0, 0], liftsOn = on } = {}) {
    time += between(...after);
    step(away);
    const drags = rule.down({ ...spot, time, controls: on ? [on] : [] });
    time += between(20, 900);
    step(slide);
    rule.up({ ...spot, time, controls: liftsOn ? [liftsOn] : [] });
    const clicks = rule.click(liftsOn?.element, time);
    return drags === clicks ? (clicks ? "counts" : "ignored") : "no click";
  }
  const changed = () => CHANGES[Math.floor(between(0, CHANGES.length))];
  return { press, changed, rule };
}

const SOON = [0, SECOND_TAP - 1];
const NEAR = [0, SLIP - 1];

generated("a second tap on a changed control is ignored, however it slides", (it, between) => {
  it.press(between(0, 1) < 0.2 ? null : CARD, { slide: NEAR });
  return it.press(it.changed(), { after: SOON, away: NEAR, slide: [0, 300] }) === "ignored";
});

generated("every tap of a burst after the first is ignored", (it, between) => {
  it.press(CARD);
  const burst = Array.from({ length: between(2, 9) }, () =>
    it.press(between(0, 1) < 0.3 ? null : it.changed(), { after: [0, BURST - 1], away: NEAR }),
  );
  return burst.every((heard) => heard === "ignored");
});

generated("a control that stays as it was takes tap after tap", (it) =>
  [1, 2, 3, 4].every(() => it.press(CARD, { after: SOON, away: NEAR, slide: NEAR }) === "counts"),
);

generated("a tap elsewhere counts at once", (it) => {
  it.press(CARD);
  return it.press(it.changed(), { after: SOON, away: [SLIP + 1, 400] }) === "counts";
});

generated("a tap on the same spot counts after a pause, also after an ignored one", (it) => {
  it.press(CARD);
  it.press(it.changed(), { after: SOON });
  return it.press(it.changed(), { after: [SECOND_TAP, 5000], away: NEAR }) === "counts";
});

generated("the pile that a card was dragged to takes a tap at once", (it) => {
  const pile = { element: "pile", meaning: "King", x: 100, y: 200 };
  it.press(CARD, { slide: [SLIP + 1, 400], liftsOn: pile });
  return it.press(pile, { after: SOON, away: NEAR }) === "counts";
});

generated("a control that appears during a press is not clicked by it", (it) => {
  return it.press(CARD, { slide: [0, 10], liftsOn: CHANGES[0] }) === "no click";
});

test("a click that no finger made counts, even after a second tap that ended in no click", () => {
  for (const [simulated, time] of [
    [true, 210],
    [false, 1000],
  ]) {
    const rule = new TouchRule();
    for (const [at, control] of [CARD, CHANGES[0]].entries()) {
      const contact = { x: 0, y: 0, time: at * 200, controls: [control] };
      rule.down(contact);
      rule.up(contact);
    }
    if (simulated) rule.forget();

    expect(rule.click(CHANGES[0].element, time)).toBe(true);
  }
});
