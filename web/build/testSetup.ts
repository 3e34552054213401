/** Registers the games for Vitest, as the app's entry does for the browser. */

import { expect, vi } from "vitest";

// These layers know of no game, and their tests mock modules that the games would load first.
if (!/\/src\/(api|ui|lib)\//.test(expect.getState().testPath ?? "")) {
  // Strings and preferences read these as they are imported.
  const page = {
    document: { documentElement: { dataset: {} } },
    navigator: { languages: ["en"] },
    matchMedia: () => ({ addEventListener() {} }),
    addEventListener() {},
  };
  for (const [name, value] of Object.entries(page)) vi.stubGlobal(name, value);
  await import("../src/games/registry");
  await (await import("../src/domain/rules")).loadRules();
  await (await import("../src/lib/i18n/strings")).stringsReady();
  vi.unstubAllGlobals();
}
