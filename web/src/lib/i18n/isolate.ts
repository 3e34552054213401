/** Keeps a name that is written from right to left from reordering the sentence around it. */
export const isolate = (name: string): string => `\u2068${name}\u2069`;
