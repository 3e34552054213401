/** Looks features up in MDN's compatibility data. */

import { createRequire } from "node:module";
import type { BrowserName, Identifier } from "@mdn/browser-compat-data";
import { OLDEST } from "../browsers.ts";

const data: Identifier = createRequire(import.meta.url)("@mdn/browser-compat-data");

const MDN_NAMES: Record<string, BrowserName> = {
  ios_saf: "safari_ios",
  chrome: "chrome_android",
  samsung: "samsunginternet_android",
};

/** A use of a feature, which is named by its path in the data, such as `api.Navigator.share`. */
export type Use = { feature: string; file: string; line: number };

export const lookUp = (feature: string): Identifier | undefined =>
  feature.split(".").reduce<Identifier | undefined>((node, name) => node?.[name], data);

/** The oldest browsers that lack a feature. The build adds the prefixes that CSS needs. */
export function lacking(feature: string): string[] {
  const support = lookUp(feature)?.__compat?.support;
  if (!support) return [];
  const has = (browser: string, oldest: number) =>
    [support[MDN_NAMES[browser]] ?? []]
      .flat()
      .some(
        ({ version_added, flags, prefix, alternative_name }) =>
          !flags &&
          !alternative_name &&
          (!prefix || feature.startsWith("css.")) &&
          Number.parseFloat(`${version_added}`.replace("≤", "")) <= oldest,
      );
  return Object.entries(OLDEST).flatMap(([browser, oldest]) =>
    has(browser, oldest) ? [] : `${browser} ${oldest}`,
  );
}
