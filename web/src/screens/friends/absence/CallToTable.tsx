import "./absence.css";
import { useEffect, useState } from "preact/hooks";
import { isMultiplayer } from "../../../domain/seats";
import { language } from "../../../lib/i18n/strings";
import { address } from "../../../lib/router";
import { useObservable } from "../../../lib/useObservable";
import { isLiveClock } from "../../../sync/consent";
import { isFollowing } from "../../../sync/followGames";
import { activeGames, refresh, type Summary } from "../../../sync/games";
import { Button } from "../../../ui/Button";
import { CLOSE } from "../../../ui/icons";
import { mount } from "../../../ui/mount";
import { t as shared } from "../../../ui/strings";
import { t } from "./strings";
import { TimeLeft } from "./TimeLeft";
import { titleOf } from "./titleOf";

const POLL_MS = 5000;

/** On every screen but its own: a timed game that is waiting for you, or going on without you. */
function CallToTable() {
  const [path] = useObservable(address).split("?");
  useObservable(language);
  const [dismissed, setDismissed] = useState<string[]>([]);
  const elsewhere = (useObservable(activeGames) ?? []).filter(
    ({ id, clock }) => isLiveClock(clock) && path !== `/g/${id}`,
  );
  const watching = elsewhere.length > 0;
  // The stream of changes tells only of games with other people.
  const streamed = elsewhere.every(isMultiplayer);
  useEffect(() => {
    if (!watching) return;
    const timer = setInterval(
      () => document.hidden || (streamed && isFollowing()) || refresh(),
      POLL_MS,
    );
    return () => clearInterval(timer);
  }, [watching, streamed]);

  const game = elsewhere.find((it) => needsYou(it) && !dismissed.includes(occasion(it)));
  if (!game) return null;
  const away = isPlayedFor(game);
  return (
    <aside class="call-to-table" aria-label={titleOf(game)}>
      <p>
        <b role="alert">
          {away ? t.playingForYou : game.status === "cutting" ? t.comeToTable : t.clockRuns}
        </b>
        <span>
          {!away && <TimeLeft key={game.id} id={game.id} version={game.version} />} {titleOf(game)}
        </span>
      </p>
      <Button kind="primary" href={`/g/${game.id}`}>
        {t.toTable}
      </Button>
      <Button
        kind="quiet"
        icon={CLOSE}
        label={shared.close}
        onClick={() => setDismissed([...dismissed, occasion(game)])}
      />
    </aside>
  );
}

const isPlayedFor = ({ away, you }: Summary): boolean => !!away?.includes(you);

/** An offer that you have yet to accept is not your game, and is shown as an offer elsewhere. */
const needsYou = (game: Summary): boolean =>
  game.status !== "waiting" &&
  !game.progress?.offer?.unanswered.includes(game.you) &&
  (game.your_turn || isPlayedFor(game));

const occasion = (game: Summary): string =>
  `${game.id} ${isPlayedFor(game) ? "away" : game.status === "cutting" ? "cut" : game.version}`;

mount(CallToTable);
