import type { Schemas, Shape } from "../../api/shapes";
import type { GameRecord } from "../../domain/record";

export type Daily = Shape<"Daily">;
export type Try = Shape<"DailyTry">;
export type Field = Shape<"DailyField">;
export type Par = Omit<Schemas["Par"], "record"> & { record: GameRecord | null };
export type Challenge = Shape<"Challenge">;
export type Rival = Shape<"Rival">;
export type Rivals = Shape<"Rivals">;
