/** All that a seat is ever told, exactly as the server's JSON has it. */

/** Rank then suit: `TD` is the ten of diamonds. */
export type Card = string;
export type Colour = "red" | "black";
export type GameName = "pisti" | "piles";
export type Level = "easy" | "medium" | "hard" | "expert";
export type Status = "waiting" | "cutting" | "playing" | "over";
export type EndReason = "played" | "resigned" | "called_off";
export type CallOffReason = "by_player" | "nobody_came" | "no_cut";
export type Options = Record<string, string | number | boolean | null>;

export type Seat =
  { kind: "human"; name: string } | { kind: "bot"; level: Level } | { kind: "open" };
export type Result = { scores: number[]; winner: number | null; reason: EndReason };

export type Play = { type: "play"; card: Card; pile?: number };
export type Skip = { type: "skip" };
export type Move = Play | Skip;

export type PistiScore = {
  cards: number;
  aces: number;
  jacks: number;
  two_of_clubs: number;
  ten_of_diamonds: number;
  majority: number;
  pistis: number;
  total: number;
};
export type Take = { seat: number; cards: Card[]; bonus: number };
export type PistiTable = {
  game: "pisti";
  deal: number;
  pile: Card[];
  face_down: number;
  stock: number;
  hands: number[];
  taken: number[];
  points: number[];
  bonuses: number[];
  last_take: Take | null;
  face_down_taken: Card[];
  seen: Card[];
  totals: number[];
  last_score: PistiScore[] | null;
};

export type PilesScore = {
  colour: Colour | null;
  piles: number;
  castle_points: number;
  forfeits: Card[];
  forfeit_points: number;
  total: number;
};
export type PilesTable = {
  game: "piles";
  castle: Card[][];
  values: number[];
  colours: Colour[] | null;
  hands: number[];
  skips: number[];
  forfeits: Card[];
  points: number[];
  score: PilesScore[] | null;
};

export type TableSeen = PistiTable | PilesTable;

export type View = {
  id: string;
  game: GameName;
  options: Options;
  version: number;
  status: Status;
  commitment: string;
  invite: string | null;
  seats: Seat[];
  host: number;
  uncut: number[];
  clock: number | null;
  offline: boolean;
  you: number | null;
  dealer: number | null;
  turn: number | null;
  hand: Card[];
  legal: Move[];
  table: TableSeen | null;
  result: Result | null;
};

export type SeenEvent = { seq: number; at: string } & (
  | {
      type: "game_created";
      id: string;
      game: GameName;
      options: Options;
      seats: Seat[];
      host: number;
      commitment: string;
      clock: number | null;
      offline: boolean;
      invite?: string;
    }
  | { type: "seat_taken"; seat: number; name: string }
  | { type: "seat_left"; seat: number }
  | { type: "bot_seated"; seat: number; level: Level }
  | { type: "deck_cut"; seat: number; entropy: string }
  | { type: "card_played"; seat: number; card: Card; pile?: number; engine?: string }
  | { type: "turn_skipped"; seat: number; card?: Card; engine?: string }
  | { type: "hint_given"; seat: number; move?: Move }
  | { type: "player_resigned"; seat: number }
  | { type: "game_called_off"; seat: number; reason: CallOffReason }
  | { type: "game_ended"; scores: number[]; winner: number | null; reason: EndReason }
  | { type: "deal_started"; deal: number; dealer: number; top: Card; buried: Card[] }
  | { type: "hands_dealt"; hand?: Card[] }
  | { type: "pile_taken"; seat: number; cards: number; bonus: number; face_down?: Card[] }
  | { type: "pile_swept"; team: number; cards: number }
  | { type: "deal_scored"; teams: PistiScore[] }
  | { type: "castle_built"; dealer: number; castle: Card[]; hand?: Card[] }
  | { type: "castle_scored"; teams: PilesScore[] }
);

/** One kind of event: `Seen<"card_played">`. */
export type Seen<T extends SeenEvent["type"]> = Extract<SeenEvent, { type: T }>;
