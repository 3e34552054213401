import { useEffect, useState } from "preact/hooks";
import { isMultiplayer } from "../../domain/seats";
import type { View } from "../../domain/types";
import { gameOf } from "../../games/registry";
import { afterFirstCard, stopWaiting } from "../../lib/firstCard";
import { usePrefs } from "../../lib/prefs";
import type { ScreenProps } from "../../lib/router";
import { useTitle } from "../../lib/title";
import { fetchLayout } from "../../table/layouts";
import { fetchTableSheets, withBreakdown } from "../../table/lazySheets";
import { Table } from "../../table/Table";
import { Button } from "../../ui/Button";
import { MENU } from "../../ui/icons";
import { lazy } from "../../ui/lazy";
import { t as shell } from "../../ui/strings";
import { useExplanation } from "../../ui/useExplanation";
import { HintButton, HintTaken } from "../coach/HintButton";
import { liveStatusOf } from "../friends/liveStatus";
import { wasAskedRated } from "../rating/asked";
import { Notice } from "./Notice";
import { t } from "./strings";
import { useSession } from "./useSession";
import "./game.css";

const LIST = "M9 7h11M9 12h11M9 17h11M4.5 7h0M4.5 12h0M4.5 17h0";

const Sheets = lazy(() => withBreakdown(import("./sheets/Sheets")));
const Signal = lazy(() => import("./signal/Signal"), { quiet: true });

const rare = () => import("./rareParts");
const Lobby = lazy(async () => (await rare()).lobby());
const NotYours = lazy(async () => (await rare()).notYours(), { quiet: true });
const MultiplayerOverlay = lazy(async () => (await rare()).overlay(), { quiet: true });
const RatedDeal = lazy(async () => (await rare()).ratedDeal(), { quiet: true });
const Badge = lazy(async () => (await rare()).badge(), { quiet: true });
const ReactionsButton = lazy(async () => (await rare()).reactions(), { quiet: true });

export type SheetName = "menu" | "moves" | "resign" | "watch" | "result";

/** A game at its own address: the session, the table, and the sheets that open over it. */
export default function GameScreen({ params, query }: ScreenProps) {
  const spectatorKey = query.get("key") ?? undefined;
  const [session, state] = useSession(params.id, spectatorKey);
  const { view, events, pending, predicted, connection } = state;
  const [shown, setShown] = useState<View | null>(null);
  const [sheet, setSheet] = useState<SheetName | null>(null);
  const problem = useExplanation(state.problem?.code);
  const title = view ? gameOf(view.game).title : undefined;
  const over = !!shown?.result;
  const multiplayer = !!view && isMultiplayer(view);
  const overlaid = multiplayer || !!view?.clock;
  const last = events.at(-1);
  const hint = last?.type === "hint_given" && !pending ? last : undefined;
  const { carry } = usePrefs();
  const needsSignal =
    !spectatorKey &&
    !!shown?.table &&
    (carry || view?.carried || view?.offline || connection === "away");
  useTitle(title);
  liveStatusOf(session);

  useEffect(() => setSheet(over ? "result" : null), [over]);
  const yourTurn = shown?.version === view?.version && !!view?.legal.length;
  useEffect(() => void (yourTurn && stopWaiting()), [yourTurn]);
  useEffect(() => stopWaiting, []);
  // Fetched early, so that every sheet opens even if the network then goes.
  const atTable = connection === "live" && !!shown?.table;
  useEffect(() => {
    if (!atTable) return;
    afterFirstCard()
      .then(() => Promise.all([Sheets.load(), Signal.load(), fetchTableSheets()]))
      .catch(() => {});
  }, [atTable]);

  if (!view && problem) {
    return (
      <main class="empty whole">
        <span class="tile" />
        <h1>{problem}</h1>
        {!spectatorKey && <NotYours status={state.problem?.status} />}
        <Button kind="primary" href="/">
          {shell.home}
        </Button>
      </main>
    );
  }
  if (view) fetchLayout(view.game);
  if (multiplayer && !view.table) return <Lobby session={session} view={view} />;
  return (
    <main class="game felt" data-link={connection}>
      <h1 class="sr-only">{title ?? shell.loading}</h1>
      {view ? (
        <Table
          view={view}
          events={events}
          pending={pending}
          predicted={predicted}
          onMove={session.send}
          onShown={setShown}
          highlight={hint?.move}
          note={hint && !hint.move && <HintTaken view={view} hint={hint} />}
          badge={overlaid ? (seat) => <Badge session={session} seat={seat} /> : undefined}
          start={
            <Button kind="quiet" icon={MENU} label={t.menu} onClick={() => setSheet("menu")} />
          }
          end={
            <Button kind="quiet" icon={LIST} label={t.moves} onClick={() => setSheet("moves")} />
          }
          tools={
            <>
              {multiplayer && <ReactionsButton session={session} view={view} />}
              {!over && view.you !== null && view.hints !== false && (
                <HintButton
                  view={view}
                  events={events}
                  shown={shown?.version}
                  moving={!!pending}
                  label={t.hint}
                />
              )}
              {over && (
                <button type="button" class="act confirm" onClick={() => setSheet("result")}>
                  {t.result}
                </button>
              )}
            </>
          }
        />
      ) : (
        <div class="empty arriving">
          <span class="tile" />
          <p>{shell.loading}</p>
          <Button href="/">{shell.home}</Button>
        </div>
      )}
      {view && overlaid && <MultiplayerOverlay session={session} view={view} covered={!!sheet} />}
      <Notice state={state} onDismiss={session.dismiss} />
      {view?.status === "playing" && !spectatorKey && wasAskedRated(events) && (
        <RatedDeal view={view} />
      )}
      {view && needsSignal && <Signal session={session} view={view} />}
      {sheet && (
        <button
          type="button"
          class="awaiting"
          aria-label={shell.close}
          onClick={() => setSheet(null)}
        />
      )}
      {view && sheet && (
        <Sheets
          name={sheet}
          open={setSheet}
          session={session}
          view={view}
          events={events.slice(0, shown?.version)}
          spectatorKey={spectatorKey}
        />
      )}
    </main>
  );
}
