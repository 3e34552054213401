/** Small choices in localStorage. Where that is blocked, full or damaged, they last for the visit. */

const unwritten = new Map<string, string>();

export function loadLocal(key: string): Record<string, unknown> {
  try {
    const found = JSON.parse(unwritten.get(key) ?? localStorage.getItem(`deste.${key}`) ?? "{}");
    return found && typeof found === "object" ? found : {};
  } catch {
    return {};
  }
}

export function saveLocal(key: string, value: object): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`deste.${key}`, text);
    unwritten.delete(key);
  } catch {
    unwritten.set(key, text);
  }
}

/** The stored value if it is one of those allowed, or else the first of them. */
export function oneOf<T>(allowed: readonly T[], stored: unknown): T {
  return allowed.includes(stored as T) ? (stored as T) : allowed[0];
}
