import { againstPar } from "./margins";
import { t } from "./strings";
import type { Try } from "./types";

export function tryInWords(own: Try): string {
  const lead = againstPar(own);
  if (lead !== null) return t.againstPar(lead);
  return own.margin === null ? t.unfinished : own.resigned ? t.youResigned : t.parComing;
}
