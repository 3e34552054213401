/** Ed25519 signatures on the RFC 8785 form of a document. Plain HTTP has no `crypto.subtle`. */

import { hashes, verify } from "@noble/ed25519";
import { sha512 } from "@noble/hashes/sha2.js";
import canonicalize from "canonicalize";
import type { GameRecord } from "../../../domain/record";
import { Fault } from "./fault";

hashes.sha512 = sha512;

/** The key that signed a record, or null if it has no signature. Throws a Fault. */
export function signerOf(record: GameRecord & { witness?: unknown }): string | null {
  const { signature, witness: _, ...signed } = record;
  if (signature === undefined) return null;
  if (!fits(signature, signed)) throw new Fault("signature", null);
  return signature.key;
}

export function fits(signature: NonNullable<GameRecord["signature"]>, document: object): boolean {
  try {
    const { key, value, ...rest } = signature;
    const message = new TextEncoder().encode(canonicalize(document));
    return !Object.keys(rest).length && verify(raw(value), message, raw(key), { zip215: false });
  } catch {
    return false;
  }
}

/** `atob` skips spaces and spare bits, which would let a changed value pass. */
function raw(text: string): Uint8Array {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const again = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (again !== text) throw new Error("This is not base64url without padding");
  return Uint8Array.from(binary, (char) => char.charCodeAt(0));
}
