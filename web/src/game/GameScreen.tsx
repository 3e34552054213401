import { useEffect, useState } from "preact/hooks";
import { Bulb, HintTaken } from "../coach/Bulb";
import { hasCompany, heardBy } from "../friends/heard";
import type { View } from "../rules/types";
import { Button } from "../shell/Button";
import { MENU } from "../shell/icons";
import { lazy } from "../shell/lazy";
import type { ScreenProps } from "../shell/routes";
import { t as shell } from "../shell/strings";
import { useTitle } from "../shell/title";
import { fetchTableSheets } from "../table/sheets";
import { Table } from "../table/Table";
import { Notice, useExplanation } from "./Notice";
import { useSession } from "./session";
import { t } from "./strings";
import "./game.css";

const LIST = "M9 7h11M9 12h11M9 17h11M4.5 7h0M4.5 12h0M4.5 17h0";

const fetchSheets = () => import("./sheets/Sheets");
const Sheets = lazy(fetchSheets);
const Lobby = lazy(() => import("../friends/lobby/Lobby"));
const Company = lazy(() => import("../friends/company/Company"), { quiet: true });
const Badge = lazy(() => import("../friends/company/Badge"), { quiet: true });
const Talk = lazy(() => import("../friends/company/Talk"), { quiet: true });

export type SheetName = "menu" | "moves" | "resign" | "watch" | "result";

/** A game at its own address: the session, the table, and the sheets that open over it. */
export default function GameScreen({ params, query }: ScreenProps) {
  const spectatorKey = query.get("key") ?? undefined;
  const [session, state] = useSession(params.id, spectatorKey);
  const { view, events, pending, link } = state;
  const [shown, setShown] = useState<View | null>(null);
  const [sheet, setSheet] = useState<SheetName | null>(null);
  const problem = useExplanation(state.problem?.code);
  const title = view ? shell.games[view.game] : undefined;
  const over = !!shown?.result;
  const company = !!view && hasCompany(view);
  const last = events.at(-1);
  const hint = last?.type === "hint_given" && !pending ? last : undefined;
  useTitle(title);
  heardBy(session);

  useEffect(() => setSheet(over ? "result" : null), [over]);
  // Fetched once a card can be played, so that every sheet opens even if the network then goes.
  const playable = link === "live" && shown?.version === view?.version && !!view?.legal.length;
  useEffect(() => {
    if (playable) Promise.all([fetchSheets(), fetchTableSheets()]).catch(() => {});
  }, [playable]);

  if (!view && problem) {
    return (
      <main class="empty whole">
        <span class="tile" />
        <h1>{problem}</h1>
        <Button kind="primary" href="/">
          {shell.home}
        </Button>
      </main>
    );
  }
  if (company && !view.table) return <Lobby session={session} view={view} />;
  return (
    <main class="game felt" data-link={link}>
      <h1 class="sr-only">{title ?? shell.loading}</h1>
      {view ? (
        <Table
          view={view}
          events={events}
          pending={pending}
          onMove={session.send}
          onShown={setShown}
          highlight={hint?.move}
          note={hint && !hint.move && <HintTaken view={view} hint={hint} />}
          badge={company ? (seat) => <Badge session={session} seat={seat} /> : undefined}
          start={
            <Button kind="quiet" icon={MENU} label={t.menu} onClick={() => setSheet("menu")} />
          }
          end={
            <Button kind="quiet" icon={LIST} label={t.moves} onClick={() => setSheet("moves")} />
          }
          tools={
            <>
              {company && <Talk session={session} view={view} />}
              {!over && view.you !== null && (
                <Bulb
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
      {company && <Company session={session} view={view} covered={!!sheet} />}
      <Notice state={state} onDismiss={session.dismiss} />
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
