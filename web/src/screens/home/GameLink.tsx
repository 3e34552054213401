import "./game-link.css";
import { opponentsIn } from "../../domain/cast";
import { scoreLine } from "../../domain/scores";
import { isSolo } from "../../domain/seats";
import { gameOf } from "../../games/registry";
import { ago } from "../../lib/i18n/format";
import { useNow } from "../../lib/useNow";
import { useObservable } from "../../lib/useObservable";
import type { Listed } from "../../sync/derived";
import { givenName } from "../../table/regulars/names";
import { Card } from "../../ui/cards/Card";
import { t as shared } from "../../ui/strings";
import { nameIn, recent } from "../people/names";
import { t as people } from "../people/strings";
import { IdleWarning } from "../rating/IdleWarning";
import { t } from "./strings";

/** The other people at the table, or else the computer's regular and level. */
function opponents(game: Listed): string {
  const { seats, you, status } = game;
  const names = seats.flatMap((_, at) => (at !== you && nameIn(game, at)) || []);
  if (names.length) return names.join(", ");
  const bot = seats.find((seat) => seat.kind === "bot");
  if (!bot || status === "waiting") return t.openSeats;
  return `${opponentsIn(game).map(givenName).join(", ")} (${shared.levels[bot.level]})`;
}

function turn({ sending, your_turn, status, progress, you }: Listed): string {
  if (sending) return t.sending;
  if (your_turn) return t.yourMove;
  if (status === "playing") return t.theirMove;
  return progress?.offer?.by === you ? people.invited : t.waiting;
}

/** Games of one kind with the same people are numbered, from the oldest. */
function title(game: Listed, all: Listed[]): string {
  const kind = (it: Listed) => it.game + it.preset?.kind + opponents(it);
  const alike = all.filter((it) => kind(it) === kind(game));
  const number = alike.length > 1 ? ` ${alike.length - alike.indexOf(game)}` : "";
  return gameOf(game.game).title + number;
}

/** One game in progress: a row where it has the width, or else a tile. `all` are newest first. */
export function GameLink({ game, all }: { game: Listed; all: Listed[] }) {
  const now = useNow();
  useObservable(recent);
  const scores = game.progress?.scores;
  return (
    <a class="game-link" href={`/g/${game.id}`}>
      <Card />
      <span class="what">
        {title(game, all)}
        {game.preset && ` · ${t.presets[game.preset.kind]}`}
        {scores && ` · ${scoreLine(scores, game.you)}`}
        {game.rated && ` · ${t.rated}`}
        <span class="when">
          {` · ${ago(game.created_at, now)}`}
          {game.offline && ` · ${t.offline}`}
        </span>
      </span>{" "}
      <b>
        <bdi>{opponents(game)}</bdi>
      </b>{" "}
      <em class={game.your_turn ? "yours" : ""}>
        {game.rated && game.your_turn && isSolo(game) && !game.progress?.clock ? (
          <IdleWarning id={game.id}>{turn(game)}</IdleWarning>
        ) : (
          turn(game)
        )}
      </em>
    </a>
  );
}
