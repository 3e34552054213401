import type { components } from "./schema";

export type Schemas = components["schemas"];

/** The schema allows null in an optional field, but the server leaves such a field out. */
type Sent<T> = T extends (infer Item)[]
  ? Sent<Item>[]
  : T extends object
    ? { [K in keyof T]: undefined extends T[K] ? Sent<NonNullable<T[K]>> : Sent<T[K]> }
    : T;

/** A schema as the server sends it, with `game` narrowed to the games that there are. */
export type Shape<Name extends keyof Schemas> = Named<Sent<Schemas[Name]>>;

export type Named<T> = T extends { game: infer Game }
  ? string extends Game
    ? Omit<T, "game"> & { game: Schemas["NewGame"]["game"] }
    : T
  : T;
