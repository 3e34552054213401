import { useEffect, useRef } from "preact/hooks";
import { withQuery } from "../../api/paths";
import type { Problem } from "../../api/problem";
import type { GameName, View } from "../../domain/types";
import { randomHex } from "../../lib/random";
import { navigate } from "../../lib/router";
import { useNow } from "../../lib/useNow";
import { request } from "../../sync/request";
import { useAnswer } from "../../sync/useAnswer";
import { useTask } from "../../ui/useTask";
import { keepSeal } from "../history/check/dailySeals";
import type { Daily } from "./types";

/** A day's deal: today's without a `date`. It follows the server over midnight. */
export function useDaily(game: GameName, date?: string) {
  const path = withQuery(`/daily/${game}`, { date, wait: 0 });
  const answer = useAnswer<Daily>(path, { isPending: ({ you }) => you?.par === null });
  const { data, reload } = answer;
  const now = useNow();
  const overdue = !!data && now >= Date.parse(data.next.starts_at) && Math.floor(now / 60_000);
  useEffect(() => void (overdue && reload()), [overdue]);
  useEffect(() => data && keepSeal(game, data.next.date, data.next.commitment), [data]);

  const open = ({ id }: View) => navigate(`/g/${id}`);
  const play = useTask(() =>
    request<View>("POST", withQuery(`/daily/${game}`, { date: data?.date })).then(
      open,
      (problem: Problem) => {
        reload();
        throw problem;
      },
    ),
  );
  const practiceKey = useRef(randomHex(16));
  const practise = useTask(() => {
    const options = {
      body: { date: data?.date },
      headers: { "Idempotency-Key": practiceKey.current },
    };
    return request<View>("POST", `/daily/${game}/practice`, options).then(open);
  });
  return { ...answer, play, practise };
}
