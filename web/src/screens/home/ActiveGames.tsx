import "./active-games.css";
import { opponentsIn } from "../../domain/cast";
import { gameOf } from "../../games/registry";
import { ago } from "../../lib/i18n/format";
import { useNow } from "../../lib/useNow";
import type { Listed } from "../../sync/derived";
import { givenName } from "../../table/regulars/names";
import { Card } from "../../ui/cards/Card";
import { seatName } from "../../ui/shownName";
import { t as shared } from "../../ui/strings";
import { t } from "./strings";

/** The other people at the table, or else the computer's regular and level. */
function opponents({ id, seats, you, status }: Listed): string {
  const others = seats.filter((_, at) => at !== you);
  const people = others.flatMap((seat) => (seat.kind === "human" ? [seatName(seat)] : []));
  if (people.length) return people.join(", ");
  const bot = others.find((seat) => seat.kind === "bot");
  if (!bot || status === "waiting") return t.openSeats;
  return `${opponentsIn({ id, seats }).map(givenName).join(", ")} (${shared.levels[bot.level]})`;
}

function turn({ sending, your_turn, status }: Listed): string {
  if (sending) return t.sending;
  return your_turn ? t.yourMove : status === "playing" ? t.theirMove : t.waiting;
}

/** Games in progress, with those that wait for the player first. */
export default function ActiveGames({ games }: { games: Listed[] }) {
  const now = useNow();
  const ordered = [...games].sort((a, b) => Number(b.your_turn) - Number(a.your_turn));
  return (
    <ul class="going" aria-label={t.activeGames}>
      {ordered.map((game) => (
        <li key={game.id}>
          <a href={`/g/${game.id}`}>
            <Card />
            <span>
              <b>
                {gameOf(game.game).title} · <bdi>{opponents(game)}</bdi>
              </b>{" "}
              <small>
                {ago(game.created_at, now)}
                {game.offline && ` · ${t.offline}`}
              </small>
            </span>{" "}
            <em class={game.your_turn ? "yours" : ""}>{turn(game)}</em>
          </a>
        </li>
      ))}
    </ul>
  );
}
