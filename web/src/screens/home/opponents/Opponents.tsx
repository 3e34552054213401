import "../../../ui/page.css";
import "./opponents.css";
import { useEffect, useState } from "preact/hooks";
import { gamePath } from "../../../api/paths";
import type { Shape } from "../../../api/shapes";
import type { View } from "../../../domain/types";
import { gameOf } from "../../../games/registry";
import { ago } from "../../../lib/i18n/format";
import { isolate } from "../../../lib/i18n/isolate";
import { navigate } from "../../../lib/router";
import { useNow } from "../../../lib/useNow";
import { useObservable } from "../../../lib/useObservable";
import { block } from "../../../sync/blocks";
import { activeGames, justCreated, me, refresh } from "../../../sync/games";
import { request } from "../../../sync/request";
import { Button } from "../../../ui/Button";
import { CLOCK } from "../../../ui/icons";
import { Row } from "../../../ui/Row";
import { Sheet } from "../../../ui/Sheet";
import { toast } from "../../../ui/toast";
import { useTask } from "../../../ui/useTask";
import { initialOf } from "../../friends/names";
import { distinctName, type Opponent, recent } from "../../people/names";
import { t } from "../../people/strings";
import { HomeSection } from "../HomeSection";

const AT_FIRST = 3;

async function fetchOpponents(): Promise<void> {
  const of = me.value?.id;
  const { opponents } = await request<Shape<"Opponents">>("GET", "/me/opponents");
  recent.set({ of, opponents: opponents as Opponent[] });
}

/** Home's list of the people whom the player has played. */
export default function Opponents() {
  const player = useObservable(me);
  const { of, opponents } = useObservable(recent);
  useObservable(activeGames);
  const [all, setAll] = useState(false);
  const [chosen, choose] = useState<Opponent>();
  const played = Object.values(player?.stats ?? {}).reduce((sum, it) => sum + it.played, 0);
  useEffect(() => void fetchOpponents().catch(() => {}), [player?.id, played]);
  if (of !== player?.id || !opponents.length) return null;
  return (
    <HomeSection title={t.opponents} class="opponents">
      <ul>
        {(all ? opponents : opponents.slice(0, AT_FIRST)).map((it) => (
          <OpponentRow key={it.handle} opponent={it} onChoose={() => choose(it)} />
        ))}
      </ul>
      {!all && opponents.length > AT_FIRST && (
        <Button kind="quiet" onClick={() => setAll(true)}>
          {t.showAll(opponents.length)}
        </Button>
      )}
      {chosen && <About opponent={chosen} onClose={() => choose(undefined)} />}
    </HomeSection>
  );
}

const tallyOf = ({ won, lost, drawn, partner }: Opponent): string =>
  partner && !(won + lost + drawn) ? t.partner : t.tally(won, lost, drawn);

function OpponentRow({ opponent, onChoose }: { opponent: Opponent; onChoose: () => void }) {
  const { game_id, seat, game, handle } = opponent;
  const name = distinctName(opponent);
  const invite = useTask(async () => {
    const view = await request<View>("POST", gamePath(game_id, "/invite"), { body: { seat } });
    justCreated.set(view.id, view);
    navigate(`/g/${view.id}`);
  });
  return (
    <li>
      <button type="button" class="person" aria-haspopup="dialog" onClick={onChoose}>
        <span class={`initial hue-${Number.parseInt(handle[0], 16) % 4}`} aria-hidden="true">
          {initialOf(opponent.name)}
        </span>
        <span>
          <b>
            <bdi translate={false}>{name}</bdi>
          </b>{" "}
          <small>{tallyOf(opponent)}</small>
        </span>
      </button>
      <Button onClick={invite}>
        <span>
          {t.invite} <span class="sr-only">{name}</span> <small>{gameOf(game).title}</small>
        </span>
      </Button>
    </li>
  );
}

function About({ opponent, onClose }: { opponent: Opponent; onClose: () => void }) {
  const { game_id, seat, game, ended_at } = opponent;
  const name = distinctName(opponent);
  const now = useNow();
  const blockThem = useTask(async () => {
    await block(game_id, seat);
    onClose();
    toast(t.blocked(isolate(name)));
    await Promise.all([fetchOpponents(), refresh()]);
  });
  return (
    <Sheet title={name} onClose={onClose}>
      <p>{tallyOf(opponent)}</p>
      <div class="rows">
        <Row
          icon={CLOCK}
          href={`/g/${game_id}/replay`}
          title={t.lastGame}
          hint={`${gameOf(game).title} · ${ago(ended_at, now)}`}
        />
      </div>
      <p class="hint">{t.blockHint}</p>
      <Button kind="danger" onClick={blockThem}>
        {t.block}
      </Button>
    </Sheet>
  );
}
