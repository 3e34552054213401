import "./regulars.css";
import { useState } from "preact/hooks";
import type { GameName } from "../../../domain/types";
import { GAME_NAMES, GAMES } from "../../../games/registry";
import { loadLocal, oneOf, saveLocal } from "../../../lib/localStorage";
import { navigate } from "../../../lib/router";
import { useObservable } from "../../../lib/useObservable";
import { storeVersion } from "../../../sync/changes";
import { me, uncountedGames } from "../../../sync/derived";
import { fullName, givenName } from "../../../table/regulars/names";
import { Figure, Portrait } from "../../../table/regulars/Portrait";
import {
  isBeaten,
  type Standing,
  standings,
  suggested,
  WINS_TO_MOVE_UP,
} from "../../../table/regulars/standings";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/Choice";
import { Icon } from "../../../ui/Icon";
import { CHECK } from "../../../ui/icons";
import { t as shared } from "../../../ui/strings";
import { lastSetup, saveSetup } from "../../setup/lastSetup";
import { HomeSection } from "../HomeSection";
import { t } from "./strings";

type Props = { standing: Standing; onPlay: (standing: Standing) => void };

/** The player's record against each regular, and whom to play next. */
export default function Regulars() {
  const [game, setGame] = useState(() => oneOf(GAME_NAMES, loadLocal("regulars").game));
  useObservable(storeVersion);
  const all = standings(game, useObservable(me)?.regulars, uncountedGames());
  const next = suggested(all);

  function choose(game: GameName): void {
    saveLocal("regulars", { game });
    setGame(game);
  }

  function play({ level, regular }: Standing): void {
    // Nothing here says "rated", and leaving such a game costs points.
    saveSetup(game, { ...lastSetup(game), level, regular, rated: undefined });
    navigate(`/play/${game}`);
  }

  return (
    <HomeSection title={t.title} aside={t.all} class="regulars">
      <Choice
        hideLabel
        label={t.game}
        options={GAMES.map(({ id, title }) => [id, title] as const)}
        value={game}
        onChange={choose}
      />
      <Suggestion standing={next} first={next === all[0]} onPlay={play} />
      <ul>
        {all.map((standing) => (
          <li key={standing.regular} class={standing === next ? "suggested" : ""}>
            <Opponent standing={standing} onPlay={play} />
          </li>
        ))}
      </ul>
    </HomeSection>
  );
}

function Suggestion({ standing, first, onPlay }: Props & { first: boolean }) {
  const { regular, level, won } = standing;
  const done = isBeaten(standing);
  return (
    <div class="suggestion">
      <Figure of={regular} />
      <div>
        <small>{done ? t.done : first ? t.first : t.next}</small>
        <h3>
          {fullName(regular)} <span>{shared.levels[level]}</span>
        </h3>
        <p>
          {t.about[regular]} {!done && regular !== "leman" && t.toGo(WINS_TO_MOVE_UP - won)}
        </p>
        <Button onClick={() => onPlay(standing)}>{t.play(givenName(regular))}</Button>
      </div>
    </div>
  );
}

function Opponent({ standing, onPlay }: Props) {
  const { regular, level, won, lost, drawn } = standing;
  const played = won + lost + drawn > 0;
  return (
    <button type="button" onClick={() => onPlay(standing)}>
      <Portrait of={regular} />
      {isBeaten(standing) && <Icon d={CHECK} />}
      <b aria-hidden="true">{givenName(regular)}</b>
      <span class="sr-only">{t.play(fullName(regular))}, </span>
      <small>{shared.levels[level]}</small>
      <span class="won-lost" aria-hidden="true" data-played={played}>
        {won}–{lost}
      </span>
      <span class="sr-only">, {played ? t.record(won, lost, drawn) : t.unplayed}</span>
    </button>
  );
}
