import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

const css = readFileSync(new URL("tokens.css", import.meta.url), "utf8");
const [light, chosenDark, systemDark] = css
  .split(":root")
  .slice(1)
  .map((block) =>
    Object.fromEntries(
      [...block.matchAll(/--([\w-]+): (#\w+);/g)].map(([, name, value]) => [name, value]),
    ),
  );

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

const pairs = (inks: string[], grounds: string[]) =>
  inks.flatMap((ink) => grounds.map((ground) => [ink, ground]));

const TEXT = [
  ...pairs(["ink", "ink-soft", "accent", "good", "bad", "warn"], ["bg", "surface", "surface-2"]),
  ...["accent", "good", "bad", "warn"].map((ink) => [ink, `${ink}-soft`]),
  ...pairs(["on-felt", "on-felt-soft", "gold"], ["felt", "felt-deep"]),
  ...pairs(["bole", "card-black", "cobalt"], ["paper"]),
  ["on-accent", "accent"],
  ["on-gold", "gold"],
];

describe.each([
  ["light", light],
  ["dark", { ...light, ...chosenDark }],
])("in the %s theme", (_, theme) => {
  test.each(TEXT)("%s can be read on %s", (ink, ground) => {
    expect(contrast(theme[ink], theme[ground])).toBeGreaterThanOrEqual(4.5);
  });

  test.each(pairs(["line-strong", "focus"], ["bg", "surface"]))("%s shows on %s", (ink, ground) => {
    expect(contrast(theme[ink], theme[ground])).toBeGreaterThanOrEqual(3);
  });
});

test("the dark theme is the same whether it is chosen or follows the system", () => {
  expect(systemDark).toEqual(chosenDark);
  expect(chosenDark.bg).not.toBe(light.bg);
});
