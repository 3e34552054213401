/** Small choices in localStorage. Where that is blocked, full or damaged, they last for the visit. */

export function recall(key: string): Record<string, unknown> {
  try {
    const found = JSON.parse(localStorage.getItem(`deste.${key}`) ?? "{}");
    return found && typeof found === "object" ? found : {};
  } catch {
    return {};
  }
}

export function keep(key: string, value: object): boolean {
  try {
    localStorage.setItem(`deste.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The stored value if it is one of those allowed, or else the first of them. */
export function oneOf<T>(allowed: readonly T[], stored: unknown): T {
  return allowed.includes(stored as T) ? (stored as T) : allowed[0];
}
