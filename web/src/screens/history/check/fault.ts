export type FaultCode =
  | "secret"
  | "gap"
  | "misshapen"
  | "unexpected"
  | "illegal"
  | "differs"
  | "missing"
  | "top"
  | "computer"
  | "commitment"
  | "cut"
  | "seen";

/** The record has `found` at `path`, where the rules or this device have `due`. `rule` is one broken. */
export type Difference = { path?: string; found?: unknown; due?: unknown; rule?: string };

export class Fault extends Error {
  constructor(
    readonly code: FaultCode,
    /** The event at fault, if it is one. */
    readonly seq: number | null,
    readonly difference: Difference = {},
  ) {
    super(code);
  }
}

/** Fields that are left out when they are empty, so that their absence can be a difference too. */
const OMITTED = ["pile", "engine", "buried", "face_down"];

const isEmpty = (field: string, value: unknown): boolean =>
  value == null || (field !== "pile" && (value === 0 || (Array.isArray(value) && !value.length)));

/** Where `found` first parts from `due`. Fields that the format doesn't have are ignored. */
export function difference(found: unknown, due: unknown, path = ""): Difference | null {
  if (Array.isArray(due) && Array.isArray(found)) {
    for (let at = 0; at < Math.max(due.length, found.length); at++) {
      const parted = difference(found[at], due[at], `${path}[${at}]`);
      if (parted) return parted;
    }
    return null;
  }
  if (due && found && typeof due === "object" && !Array.isArray(due)) {
    for (const field of new Set([...Object.keys(due), ...OMITTED])) {
      const [left, right] = [found, due].map((it) => (it as Record<string, unknown>)[field]);
      if (OMITTED.includes(field) && isEmpty(field, left) && isEmpty(field, right)) continue;
      const parted = difference(left, right, path ? `${path}.${field}` : field);
      if (parted) return parted;
    }
    return null;
  }
  return (found ?? null) === (due ?? null) ? null : { path, found, due };
}

export function requireSame(code: FaultCode, seq: number | null, found: unknown, due: unknown) {
  const parted = difference(found, due);
  if (parted) throw new Fault(code, seq, parted);
}
