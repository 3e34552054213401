import type { Shape } from "../api/shapes";
import type { LogEntry } from "./events";

export type GameRecord = Omit<Shape<"Record">, "events"> & { events: LogEntry[] };
