import { language } from "./strings";

/** The first letter of a name as a capital. In Turkish, i gives İ and ı gives I. */
export const initial = (name: string): string =>
  ([...name.trim()][0] ?? "").toLocaleUpperCase(language.value);
