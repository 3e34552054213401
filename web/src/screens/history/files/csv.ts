/** A game's moves for a spreadsheet: the same file as the server's, but with no need of it. */

import type { LogEntry } from "../../../domain/events";
import { redact } from "../../../domain/redact";
import type { View } from "../../../domain/types";
import { applyEvent } from "../../../domain/view";
import { scoresOf } from "../replay/timeline";

const COLUMNS = "seq at seat team player action card pile taken bonus engine score_0 score_1";
const ACTIONS: Record<string, string> = {
  card_played: "play",
  turn_skipped: "skip",
  hint_given: "hint",
  player_resigned: "resign",
  player_away: "away",
  player_returned: "back",
  game_claimed: "claim",
  game_called_off: "call_off",
};

/** A spreadsheet that splits on semicolons or lines ignores our quotes, so those begin a cell too. */
const NOT_TEXT = /^(?=\s*[-=+@＝＋－＠\p{Nd}])|[;\t\r\n](?=\s*[-=+@＝＋－＠])/gu;

const asText = (text = "") => text.replace(NOT_TEXT, "$&'");

function cell(value: unknown): string {
  const text = `${value ?? ""}`;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvOf(entries: LogEntry[]): string {
  const rows: Record<string, unknown>[] = [];
  let view: View | null = null;
  for (const entry of entries) {
    const event = redact(entry, null);
    view = applyEvent(view, event, null);
    if (ACTIONS[entry.type] && "seat" in entry) {
      const occupant = view.seats[entry.seat];
      rows.push({
        ...entry,
        at: new Date(entry.at).toISOString(),
        team: entry.seat % 2,
        player:
          occupant.kind === "bot"
            ? `Computer (${occupant.level})`
            : asText(occupant.kind === "human" ? (occupant.bot ? "BOT " : "") + occupant.name : ""),
        action: ACTIONS[entry.type],
        engine: asText(("engine" in entry && entry.engine) || ""),
      });
    }
    const [score_0, score_1] = scoresOf(view, event);
    const take = entry.type === "pile_taken" && { taken: entry.cards, bonus: entry.bonus };
    Object.assign(rows.at(-1) ?? {}, take, { score_0, score_1 });
  }
  const columns = COLUMNS.split(" ");
  const lines = [columns, ...rows.map((row) => columns.map((column) => cell(row[column])))];
  return `\ufeff${lines.map((line) => `${line.join(",")}\r\n`).join("")}`;
}
