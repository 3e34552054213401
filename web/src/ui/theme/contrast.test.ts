import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

const css = readFileSync(new URL("tokens.css", import.meta.url), "utf8");
const [shared, ...felts] = css.split("[data-felt=");

function palette(rules: string, theme: string): Record<string, string> {
  const colours = [...rules.matchAll(/--([\w-]+): (?:light-dark\()?(#\w+)(?:, (#\w+)\))?;/g)];
  return Object.fromEntries(
    colours.map(([, name, value, inDark]) => [name, (theme === "dark" && inDark) || value]),
  );
}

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
  ...pairs(["bole", "card-black", "cobalt"], ["paper"]),
  ["on-accent", "accent"],
  ["on-gold", "gold"],
];

const ON_FELT = pairs(["on-felt", "on-felt-soft", "gold"], ["felt", "felt-deep"]);

describe.each(["light", "dark"])("in the %s theme", (name) => {
  const theme = palette(shared, name);

  test.each(felts.map((rules) => [rules.split('"')[1], rules]))(
    "text can be read on the %s felt",
    (_, rules) => {
      const felt = palette(rules, name);
      for (const [colour, background] of ON_FELT)
        expect(contrast(theme[colour], felt[background])).toBeGreaterThanOrEqual(4.5);
    },
  );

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
  expect(palette(shared, "dark").bg).not.toBe(palette(shared, "light").bg);
});
