import { useEffect } from "preact/hooks";
import { gamePath } from "../../api/paths";
import type { View } from "../../domain/types";
import { gameOf } from "../../games/registry";
import type { ScreenProps } from "../../lib/router";
import { request } from "../../sync/request";
import { useAnswer } from "../../sync/useAnswer";
import { PEOPLE } from "../../ui/icons";
import { Page } from "../../ui/Page";
import { Row } from "../../ui/Row";
import { LinkButtons, LinkText } from "../friends/Link";
import { signed } from "./margins";
import { scoreOf } from "./rivalScore";
import { Scoreboard } from "./Scoreboard";
import { markTakersSeen, noteSent } from "./sentChallenges";
import { t } from "./strings";
import { personIn } from "./turns";
import type { Rival, Rivals } from "./types";
import { Waiting } from "./Waiting";

async function makeChallenge(id: string): Promise<{ code: string; view: View }> {
  const [{ code }, view] = await Promise.all([
    request<{ code: string }>("POST", gamePath(id, "/challenge"), { enrols: false }),
    request<View>("GET", gamePath(id)),
  ]);
  noteSent({ id, game: view.game, seat: personIn(view), result: view.result });
  return { code, view };
}

/** "Beat my score" for one of your games: its link, and everybody who has taken it up. */
export default function RivalsScreen({ params: { id } }: ScreenProps) {
  const made = useAnswer(id, { ask: () => makeChallenge(id) });
  const { code, view } = made.data ?? {};
  const { data } = useAnswer<Rivals>(code ? gamePath(id, "/rivals") : null);
  useEffect(() => {
    const finished = data?.takers.flatMap((it) => (it.result ? it.id : []));
    if (finished) markTakersSeen(id, finished);
  }, [data]);
  if (!view) {
    return (
      <Page title={t.challenge} parent={`/g/${id}`}>
        <Waiting problem={made.problem} onRetry={made.reload} />
      </Page>
    );
  }
  const { title } = gameOf(view.game);
  const own = scoreOf({ ...view, seat: personIn(view) });
  const url = `${location.origin}/c/${code}`;
  const rivals = data ? [...data.takers, ...(data.source ? [data.source] : [])] : [];
  return (
    <Page title={t.challenge} parent={`/g/${id}`} class="rivals-page">
      <Scoreboard heading={title} scores={[{ ...own, name: t.you }]}>
        <p>{t.challengeHint}</p>
      </Scoreboard>
      <section class="panel">
        <LinkText url={url} />
        <LinkButtons url={url} text={t.invitation(title)} />
        <p class="hint">{t.linkTerms(own.name)}</p>
      </section>
      <h2>{t.whoTookIt}</h2>
      {data && !rivals.length && <p class="hint">{t.nobodyYet}</p>}
      {rivals.length > 0 && (
        <div class="rows">
          {rivals.map((rival) => (
            <RivalRow key={rival.id} id={id} rival={rival} />
          ))}
        </div>
      )}
    </Page>
  );
}

function RivalRow({ id, rival }: { id: string; rival: Rival }) {
  const { name, margin, resigned, note } = scoreOf(rival);
  if (margin === null) {
    return (
      <div>
        <p class="row">
          <span class="grow">{name}</span>
          <span class="badge">{t.stillPlaying}</span>
        </p>
      </div>
    );
  }
  const hint = resigned ? t.resigned : `${signed(margin)} (${note})`;
  return <Row icon={PEOPLE} title={name} hint={hint} href={`/g/${id}/compare/${rival.id}`} />;
}
