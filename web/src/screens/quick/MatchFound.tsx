import "./quick.css";
import { useEffect } from "preact/hooks";
import type { View } from "../../domain/types";
import { gameOf } from "../../games/registry";
import { list } from "../../lib/i18n/format";
import { hasStrings, stringsReady } from "../../lib/i18n/strings";
import { prefs } from "../../lib/prefs";
import { navigate } from "../../lib/router";
import { useObservable } from "../../lib/useObservable";
import { isLiveClock } from "../../sync/consent";
import { activeGames } from "../../sync/games";
import type { KeptSearch } from "../../sync/keptSearch";
import { amend, ending, resume, search, stop } from "../../sync/quickMatch";
import { Button } from "../../ui/Button";
import { mount } from "../../ui/mount";
import { Sheet } from "../../ui/Sheet";
import { toast, toastProblem } from "../../ui/toast";
import { isolatedName } from "../friends/names";
import { t } from "./strings";
import { useSeconds } from "./useSeconds";

/** The server's wait for a cut, less the time that it takes to learn of the table. */
const ANSWER_SECONDS = 10;

let watching = false;

/** From now on, acts on the search on whichever screen is shown. */
export function watchSearch(): void {
  if (watching) return;
  watching = true;
  mount(MatchFound);
  activeGames.subscribe(stopIfOnAClock);
  ending.subscribe((how) => {
    if (how?.why === "dealt") navigate(`/g/${how.id}`, { replace: how.attending });
    else if (how?.why === "refused") {
      if (!location.pathname.startsWith("/quick/")) toastProblem(how.problem);
    } else if (how && hasStrings(t)) toast(t[how.why]);
  });
}

/** Nobody is called away from a game whose clock is running. */
function stopIfOnAClock(): void {
  const { attending = true, view } = search.value ?? {};
  const timed = activeGames.value?.some(
    ({ id, status, clock }) => status === "playing" && isLiveClock(clock) && id !== view?.id,
  );
  if (attending || !timed) return;
  stop();
  if (hasStrings(t)) toast(t.onAClock);
}

export async function resumeSearch(kept: KeptSearch): Promise<void> {
  await stringsReady();
  watchSearch();
  resume(kept);
}

function MatchFound() {
  const { view, attending, fullAt } = useObservable(search) ?? {};
  return view && fullAt && !attending ? (
    <MatchFoundSheet key={view.id} view={view} since={fullAt} />
  ) : null;
}

function MatchFoundSheet({ view, since }: { view: View; since: number }) {
  const left = Math.max(ANSWER_SECONDS - useSeconds(since), 0);
  const others = view.seats.flatMap((it, at) =>
    at === view.you ? [] : isolatedName(it, view.seats),
  );
  useEffect(() => void (prefs.value.haptics && navigator.vibrate?.([80, 60, 80])), []);
  function go(): void {
    navigate(`/quick/${view.game}`);
    amend({ attending: true });
  }
  return (
    <Sheet title={t.ready(gameOf(view.game).title)} onClose={stop} class="quick-call">
      <p>{t.waitsForYou(list(others), others.length)}</p>
      <progress max={ANSWER_SECONDS} value={left} aria-label={t.timeToAnswer} />
      <div class="buttons">
        <Button onClick={stop}>{t.notNow}</Button>
        <Button kind="primary" onClick={go}>
          {t.go}
        </Button>
      </div>
    </Sheet>
  );
}
