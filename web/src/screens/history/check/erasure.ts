/** A server may replace an erased player's name in a game, and that is no rewrite. */

import { FORMER_PLAYER } from "../../../ui/shownName";
import { difference } from "./fault";

/** Where two versions of the same thing first differ, apart from such names. */
export function differenceButErasure(found: object, expected: object) {
  const [left, right] = [withErasuresOf(expected, found), withErasuresOf(found, expected)];
  return difference(left, right);
}

/** `value`, without the names that are erased at the same places in `other`. */
export function withErasuresOf(other: unknown, value: unknown): unknown {
  if (!value || !other || typeof value !== "object") return value;
  const twin = other as Record<string, unknown>;
  if (Array.isArray(value)) return value.map((item, at) => withErasuresOf(twin[at], item));
  return Object.fromEntries(
    Object.entries(value).map(([field, inner]) => [
      field,
      field === "name" && twin.name === FORMER_PLAYER
        ? FORMER_PLAYER
        : withErasuresOf(twin[field], inner),
    ]),
  );
}
