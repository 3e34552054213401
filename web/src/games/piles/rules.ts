import type { Rules } from "../../domain/rules";
import { choose } from "./bots/heuristic";
import { abandon, move, moveOf, proceed, start } from "./rules/decide";
import { redact } from "./rules/redact";
import { evolve } from "./rules/state";

const rules: Rules = {
  start,
  move,
  moveOf,
  proceed,
  abandon,
  evolve,
  redact,
  heuristic: choose,
  startWorker: () => new Worker(new URL("./bots/worker.ts", import.meta.url), { type: "module" }),
};

export default rules;
