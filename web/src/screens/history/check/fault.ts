type FaultCode =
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
  | "seen"
  | "signature"
  | "engine_level"
  | "rewritten";

/** The record has `found` at `path` instead of `expected`. `rule` names a broken rule. */
type Difference = { path?: string; found?: unknown; expected?: unknown; rule?: string };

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

/** Where `found` first differs from `expected`. Fields that the format doesn't have are ignored. */
export function difference(found: unknown, expected: unknown, path = ""): Difference | null {
  if (Array.isArray(expected) && Array.isArray(found)) {
    for (let at = 0; at < Math.max(expected.length, found.length); at++) {
      const mismatch = difference(found[at], expected[at], `${path}[${at}]`);
      if (mismatch) return mismatch;
    }
    return null;
  }
  if (expected && found && typeof expected === "object" && !Array.isArray(expected)) {
    for (const field of new Set([...Object.keys(expected), ...OMITTED])) {
      const [left, right] = [found, expected].map((it) => (it as Record<string, unknown>)[field]);
      if (OMITTED.includes(field) && isEmpty(field, left) && isEmpty(field, right)) continue;
      const mismatch = difference(left, right, path ? `${path}.${field}` : field);
      if (mismatch) return mismatch;
    }
    return null;
  }
  return (found ?? null) === (expected ?? null) ? null : { path, found, expected };
}

export function requireSame(
  code: FaultCode,
  seq: number | null,
  found: unknown,
  expected: unknown,
) {
  const mismatch = difference(found, expected);
  if (mismatch) throw new Fault(code, seq, mismatch);
}
