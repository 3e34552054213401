import "./play.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Problem } from "../api/problem";
import { Card } from "../cards/Card";
import type { GameName } from "../rules/types";
import { lazy } from "../shell/lazy";
import { navigate } from "../shell/router";
import type { ScreenProps } from "../shell/routes";
import { t } from "../shell/strings";
import { useTitle } from "../shell/title";
import { startGame } from "../sync/games";
import { lastSetup, settingsFor } from "./last";

const NoDeal = lazy(() => import("./NoDeal"));

/** Starts a game with the last settings, and gives way to its table. */
export default function PlayScreen({ params }: ScreenProps) {
  const game = params.game as GameName;
  const [settings] = useState(() => settingsFor(game, lastSetup(game)));
  const [trouble, setTrouble] = useState<Problem | "slow">();
  const [attempt, setAttempt] = useState(() => new AbortController());
  useTitle(t.games[game]);

  useLayoutEffect(() => {
    const { signal } = attempt;
    startGame(settings, { signal, onSlow: () => setTrouble("slow") }).then(
      ({ id }) => signal.aborted || navigate(`/g/${id}`, { replace: true }),
      (problem) => signal.aborted || setTrouble(problem),
    );
    return () => attempt.abort();
  }, [attempt]);

  return (
    <main class="felt empty whole dealing">
      <div class={trouble && trouble !== "slow" ? "" : "shuffling"}>
        <Card />
        <Card />
        <Card />
      </div>
      <h1>{t.games[game]}</h1>
      {trouble ? (
        <NoDeal
          settings={settings}
          trouble={trouble}
          onGiveUp={() => attempt.abort()}
          onRetry={() => {
            setTrouble(undefined);
            setAttempt(new AbortController());
          }}
        />
      ) : (
        <p role="status">{t.shuffling}</p>
      )}
    </main>
  );
}
