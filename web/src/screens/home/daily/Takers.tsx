import "../../../ui/page.css";
import "./takers.css";
import { useEffect, useState } from "preact/hooks";
import { gamePath } from "../../../api/paths";
import { gameOf } from "../../../games/registry";
import { useObservable } from "../../../lib/useObservable";
import { me } from "../../../sync/games";
import { request } from "../../../sync/request";
import { PEOPLE } from "../../../ui/icons";
import { Row } from "../../../ui/Row";
import { scoreOf, verdictOn } from "../../daily/rivalScore";
import { markTakersSeen, sentChallenges, unseenTakers } from "../../daily/sentChallenges";
import { t } from "../../daily/strings";
import type { Rival, Rivals } from "../../daily/types";
import { HomeSection } from "../HomeSection";

const MOST_ROWS = 3;

/** On Home: those who have finished one of your challenges, until you look or dismiss them. */
export default function Takers() {
  const sent = useObservable(sentChallenges);
  const takers = useTakers(sent.map(({ id }) => id));
  const news = sent.flatMap((own) =>
    unseenTakers(own, takers[own.id] ?? []).map((rival) => ({ own, rival })),
  );
  if (!news.length) return null;
  const shown = news.slice(0, MOST_ROWS);
  const dismiss = () => {
    for (const { own, rival } of news) markTakersSeen(own.id, [rival.id]);
  };
  return (
    <HomeSection
      title={t.playedYourCards}
      class="takers-section"
      aside={
        <button type="button" onClick={dismiss}>
          {t.dismiss}
        </button>
      }
    >
      <div class="rows">
        {shown.map(({ own, rival }) => (
          <Row
            key={rival.id}
            icon={PEOPLE}
            title={scoreOf(rival).name}
            hint={`${gameOf(own.game).title} · ${verdictOn(scoreOf({ ...rival, ...own }), scoreOf(rival))}`}
            href={`/g/${own.id}/compare/${rival.id}`}
          />
        ))}
        {news.length > MOST_ROWS && (
          <Row
            icon={PEOPLE}
            title={t.morePlayers(news.length - MOST_ROWS)}
            href={`/g/${news[MOST_ROWS].own.id}/challenge`}
          />
        )}
      </div>
    </HomeSection>
  );
}

/** By game. Asked again on a return to the page, which is when a friend's news would have come. */
function useTakers(ids: string[]): Record<string, Rival[]> {
  const [found, setFound] = useState<Record<string, Rival[]>>({});
  const player = useObservable(me)?.id;
  useEffect(() => {
    if (!player) return setFound({});
    const stop = new AbortController();
    const { signal } = stop;
    const ask = (id: string) =>
      request<Rivals>("GET", gamePath(id, "/rivals"), { signal }).then(
        ({ takers }) => setFound((was) => ({ ...was, [id]: takers })),
        () => {},
      );
    const askAll = () => document.hidden || ids.forEach(ask);
    askAll();
    document.addEventListener("visibilitychange", askAll, { signal });
    return () => stop.abort();
  }, [player, ids.join()]);
  return found;
}
