import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

const css = readFileSync(new URL("tokens.css", import.meta.url), "utf8");
const colours = [...css.matchAll(/--([\w-]+): (?:light-dark\()?(#\w+)(?:, (#\w+)\))?;/g)];
const light = Object.fromEntries(colours.map(([, name, value]) => [name, value]));
const dark = Object.fromEntries(colours.map(([, name, value, inDark]) => [name, inDark ?? value]));

function luminance(hex: string): number {
  const digits = hex.length === 4 ? hex.slice(1).replace(/./g, "$&$&") : hex.slice(1);
  const [r, g, b] = [0, 2, 4].map((at) => {
    const share = Number.parseInt(digits.slice(at, at + 2), 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function contrast(a: string, b: string): number {
  const [dim, bright] = [luminance(a), luminance(b)].sort((x, y) => x - y);
  return (bright + 0.05) / (dim + 0.05);
}

const pairs = (colours: string[], backgrounds: string[]) =>
  colours.flatMap((colour) => backgrounds.map((background) => [colour, background]));

const TEXT = [
  ...pairs(["ink", "ink-soft", "accent", "good", "bad", "warn"], ["bg", "surface", "surface-2"]),
  ...["accent", "good", "bad", "warn"].map((colour) => [colour, `${colour}-soft`]),
  ...pairs(["on-felt", "on-felt-soft", "gold"], ["felt", "felt-deep"]),
  ...pairs(["bole", "card-black", "cobalt"], ["paper"]),
  ["on-accent", "accent"],
  ["on-gold", "gold"],
];

describe.each([
  ["light", light],
  ["dark", dark],
])("in the %s theme", (_, theme) => {
  test.each(TEXT)("%s can be read on %s", (colour, background) => {
    expect(contrast(theme[colour], theme[background])).toBeGreaterThanOrEqual(4.5);
  });

  test.each(pairs(["line-strong", "focus"], ["bg", "surface"]))(
    "%s shows on %s",
    (colour, background) => {
      expect(contrast(theme[colour], theme[background])).toBeGreaterThanOrEqual(3);
    },
  );
});

test("the dark theme has colours of its own", () => {
  expect(dark.bg).not.toBe(light.bg);
});
