import "./play.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Problem } from "../../api/problem";
import type { GameName } from "../../domain/types";
import type { ScreenProps } from "../../lib/router";
import { navigate } from "../../lib/router";
import { useTitle } from "../../lib/title";
import { startGame } from "../../sync/games";
import { Card } from "../../ui/cards/Card";
import { lazy } from "../../ui/lazy";
import { t } from "../../ui/strings";
import { lastSetup, settingsFor } from "./lastSetup";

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
