import { t } from "./strings";

/** What the server puts in place of an erased player's name. It is signed, so it has one language. */
export const FORMER_PLAYER = "a former player";

export const shownName = (name: string): string => (name === FORMER_PLAYER ? t.formerPlayer : name);
