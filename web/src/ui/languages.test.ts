import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { ago, percent } from "../lib/i18n/format";
import { initial } from "../lib/i18n/initial";
import { language } from "../lib/i18n/strings";
import en from "./problems/en";

vi.mock("../lib/i18n/strings", () => ({ language: { value: "en" } }));
vi.stubGlobal("navigator", { languages: ["de", "en-GB"] });

const setLanguage = (value: string) => Object.assign(language, { value });

test("every error that the API documents has its own message", () => {
  const doc = readFileSync(new URL("../../../docs/api.md", import.meta.url), "utf8");
  const rows = doc.split("\n").filter((line) => /^\| [45]\d\d \|/.test(line));
  const codes = rows.flatMap((row) => [...row.matchAll(/`([a-z_]+)`/g)].map(([, code]) => code));

  expect(codes.length).toBeGreaterThan(30);
  expect(codes.filter((code) => !(code in en))).toEqual([]);
});

test("in Turkish, i keeps its dot as a capital and ı gains none", () => {
  setLanguage("tr");
  expect([initial("ipek"), initial("ılgın")]).toEqual(["İ", "I"]);

  setLanguage("en");
  expect(initial("ian")).toBe("I");
});

test("shares and times are written as each language writes them", () => {
  const now = Date.parse("2026-03-10T12:00:00Z");
  const formatted = () => [percent(0.62), ago(now - 300_000, now), ago(now - 90_000_000, now)];

  setLanguage("en");
  expect(formatted()).toEqual(["62%", "5 minutes ago", "yesterday"]);
  setLanguage("tr");
  expect(formatted()).toEqual(["%62", "5 dakika önce", "dün"]);
});
