import "./play.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Problem } from "../../api/problem";
import type { GameName } from "../../domain/types";
import { gameOf } from "../../games/registry";
import { expectFirstCard, stopWaiting } from "../../lib/firstCard";
import type { ScreenProps } from "../../lib/router";
import { navigate } from "../../lib/router";
import { useTitle } from "../../lib/title";
import { startGame } from "../../sync/games";
import { fetchLayout } from "../../table/layouts";
import { Card } from "../../ui/cards/Card";
import { lazy } from "../../ui/lazy";
import { t } from "../../ui/strings";
import { lastSetup, settingsFor } from "./lastSetup";

const NoDeal = lazy(() => import("./NoDeal"));

/** Starts a game with the last settings, then navigates to its table. */
export default function PlayScreen({ params }: ScreenProps) {
  const game = params.game as GameName;
  const { title } = gameOf(game);
  const [settings] = useState(() => settingsFor(game, lastSetup(game)));
  const [delay, setDelay] = useState<Problem | "slow">();
  const [attempt, setAttempt] = useState(() => new AbortController());
  useTitle(title);

  useLayoutEffect(() => {
    const { signal } = attempt;
    startGame(settings, { signal, onSlow: () => setDelay("slow") }).then(
      ({ id }) => signal.aborted || navigate(`/g/${id}`, { replace: true }),
      (problem) => signal.aborted || setDelay(problem),
    );
    expectFirstCard();
    fetchLayout(game);
    return () => {
      attempt.abort();
      if (!location.pathname.startsWith("/g/")) stopWaiting();
    };
  }, [attempt]);
  useLayoutEffect(() => void (delay && delay !== "slow" && stopWaiting()), [delay]);

  return (
    <main class="felt empty whole dealing">
      <div class={delay && delay !== "slow" ? "" : "shuffling"}>
        <Card />
        <Card />
        <Card />
      </div>
      <h1>{title}</h1>
      {delay ? (
        <NoDeal
          settings={settings}
          delay={delay}
          onGiveUp={() => attempt.abort()}
          onRetry={() => {
            setDelay(undefined);
            setAttempt(new AbortController());
          }}
        />
      ) : (
        <p role="status">{t.shuffling}</p>
      )}
    </main>
  );
}
