import type { Character } from "../../domain/cast";
import { t } from "./strings";

export const fullName = (of: Character): string => t.names[of];
export const givenName = (of: Character): string => fullName(of).split(" ")[1];

const letters = (name: string): string =>
  name.normalize("NFKD").toLowerCase().replaceAll("ı", "i").replace(/\P{L}/gu, "");

/** The server refuses such a name, but an older player or an offline game may have one. */
export const isRegularsName = (name: string): boolean =>
  Object.values(t.names).some((it) => letters(it) === letters(name));
