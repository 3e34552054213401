/** All that a seat is ever told, named from the server's OpenAPI document. */

import type { Named, Schemas, Shape } from "../api/shapes";

/** Rank then suit: `TD` is the ten of diamonds. */
export type Card = string;

export type View = Shape<"View">;
export type PublicEvent = Named<Shape<"Events">["events"][number]>;

/** One kind of event: `PublicEventOf<"card_played">`. */
export type PublicEventOf<T extends PublicEvent["type"]> = Extract<PublicEvent, { type: T }>;

export type GameName = Schemas["NewGame"]["game"];
export type Level = Schemas["BotSeat"]["level"];
export type Options = View["options"];
export type Status = View["status"];
export type Seat = View["seats"][number];
export type Result = Shape<"Result">;
export type CallOffReason = PublicEventOf<"game_called_off">["reason"];

type Play = Shape<"Play">;
type Skip = Shape<"Skip">;
export type Move = Play | Skip;

export type PistiTable = Shape<"PistiTable">;
export type PistiScore = Shape<"PistiScore">;
export type PilesTable = Shape<"PilesTable">;
export type PilesScore = Shape<"PilesScore">;
export type Colour = NonNullable<PilesScore["colour"]>;
