import { useEffect, useState } from "preact/hooks";
import { gamePath } from "../../api/paths";
import type { Problem } from "../../api/problem";
import type { View } from "../../domain/types";
import { deviceHints } from "../../sync/deviceHints";
import { type RequestOptions, request } from "../../sync/request";
import { useWords } from "../../table/words";
import { Button } from "../../ui/Button";
import { explain } from "../../ui/explain";
import { CLOSE } from "../../ui/icons";
import { t as shell } from "../../ui/strings";
import { MoveIcon, moveName } from "./MoveIcon";
import { t } from "./strings";
import type { Advice } from "./types";
import "./hint.css";

/** The server waits a few seconds each time before it says that the coach is busy. */
const TRIES = 4;
/** In a carried game, how long the server has before the device gives the hint itself. */
const SERVERS_TURN = 1500;

/** Only the server's hints come with a reason. */
type Hinted = Pick<Advice, "move"> & Partial<Advice>;

/** Asks about this turn, and shows the answer. The table points at the move by itself. */
export default function Hint({ view, onClose }: { view: View; onClose: () => void }) {
  const [answer, setAnswer] = useState<Hinted | string>(t.thinking);
  const words = useWords(view);
  useEffect(() => {
    const closing = new AbortController();
    findHint(view.id, closing.signal).then(setAnswer);
    return () => closing.abort();
  }, []);
  return (
    <div class="counsel">
      {typeof answer === "string" ? (
        <p>{answer}</p>
      ) : (
        <>
          <MoveIcon move={answer.move} />
          <p>
            <b class="move-name">{moveName(answer.move, view, words)}</b>{" "}
            {answer.reason ? t.reason(answer.reason) : t.fromDevice}
          </p>
        </>
      )}
      <Button kind="quiet" icon={CLOSE} label={shell.close} onClick={onClose} />
    </div>
  );
}

/** The hint, or why there is none. */
async function findHint(id: string, signal: AbortSignal): Promise<Hinted | string> {
  const device = deviceHints.get(id);
  if (!device) {
    return askServer(id, { signal }, TRIES).catch((error: Problem) =>
      error.status ? explain(error) : t.needsServer,
    );
  }
  const served =
    device.serverIsLevel() &&
    (await askServer(id, { signal, timeout: SERVERS_TURN }).catch(() => null));
  if (served || signal.aborted) return served || t.thinking;
  const move = await device.take().catch(() => null);
  return move ? { move } : t.noSearch;
}

const askServer = (id: string, options: RequestOptions, tries = 1): Promise<Advice> =>
  request<Advice>("POST", gamePath(id, "/hint"), { ...options, enrols: false }).catch(
    (error: Problem) =>
      error.code === "coach_busy" && tries > 1
        ? askServer(id, options, tries - 1)
        : Promise.reject(error),
  );
