/** Finds an invitation's code in what a chat leaves around it. The server's `pasted.py` agrees. */

const CODE = "([0-9A-Z]{4}[\\s\\u2010-\\u2015-]?[0-9A-Z]{4})";
const WORD = `(?:^|[^\\p{L}\\p{N}])${CODE}(?![\\p{L}\\p{N}])`;
/** The surest first: in a link, then as we write it, then in any case. */
const PLACES = [new RegExp(`/j/${CODE}`, "iu"), new RegExp(WORD, "u"), new RegExp(WORD, "iu")];

const bare = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, "");

/** The server puts right the case and look-alike characters. */
export function inviteIn(text: string): string {
  const visible = text
    .replace(/(%[0-9a-f]{2})+/gi, (run) => new URLSearchParams(`x=${run}`).get("x") ?? "")
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[İı]/g, "I");
  if (bare(visible).length === 8) return bare(visible);
  const found = PLACES.map((place) => place.exec(visible)).find(Boolean);
  return bare(found?.[1] ?? (visible.split("/j/").pop() as string));
}
