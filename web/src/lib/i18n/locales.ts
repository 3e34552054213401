/**
 * The browser's languages that the app speaks, best first, each with its region and nothing more.
 * Browsers pass on whatever the system says, such as `en_US@posix`, which `Intl` refuses.
 */
export const spokenLocales = (): string[] =>
  [...navigator.languages, navigator.language].flatMap(
    (tag) =>
      `${tag}`
        .toLowerCase()
        .replace("_", "-")
        .match(/^(?:en|tr)\b(?:-(?:[a-z]{2}|\d{3})\b)?/) ?? [],
  );
