import type { Schemas } from "../api/shapes";
import type { Level } from "./types";

export type Regular = NonNullable<Schemas["NewGame"]["regular"]>;

/** From the weakest level to the strongest. A level's two play alike. */
export const REGULARS: Record<Level, Regular[]> = {
  easy: ["ece", "nuri"],
  medium: ["naz", "sami"],
  hard: ["eleni", "riza"],
  expert: ["cemil", "leman"],
};
