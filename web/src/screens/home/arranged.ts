import type { Listed } from "../../sync/derived";
import { isOfferToYou } from "../people/offers";

const ROOM = 3;

/**
 * The header has room for one offer or three games, and the rest are listed below the Play cards.
 * Offers come first, and then games that wait for the player.
 */
export function arranged(games: Listed[]): { top: Listed[]; rest: Listed[] } {
  const urgency = (game: Listed) => Number(isOfferToYou(game)) + Number(game.your_turn);
  const all = [...games].sort((a, b) => urgency(b) - urgency(a));
  // With more than fit, the last place holds a link to the others.
  const shown = all.some(isOfferToYou) ? 1 : all.length > ROOM ? ROOM - 1 : ROOM;
  return { top: all.slice(0, shown), rest: all.slice(shown) };
}
