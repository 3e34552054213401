import "./after.css";
import { gamePath, randomHex, request } from "../../api/request";
import type { View } from "../../rules/types";
import { Button } from "../../shell/Button";
import { AGAIN } from "../../shell/icons";
import { navigate } from "../../shell/router";
import { useTask } from "../../shell/task";
import { justCreated } from "../../sync/games";
import type { Session } from "../../sync/session";
import { useWatched } from "../../sync/useWatched";
import { heardBy, type Rematch as Offer } from "../heard";
import { nameIn } from "../names";
import { t } from "../strings";

/** The result sheet's way on. Coming to the new table accepts it, since the app then cuts. */
export default function Rematch({ session, view }: { session: Session; view: View }) {
  const heard = heardBy(session);
  const { rematch } = useWatched(heard);
  const path = gamePath(view.id, "/rematch");
  const offered = rematch && rematch.by !== view.you && rematch.uncut.includes(view.you ?? -1);

  const go = useTask(async () => {
    const next = await request<View>("POST", path, { enrols: false });
    justCreated.set(next.id, next);
    navigate(`/g/${next.id}`, { replace: true });
  });
  const decline = useTask(async () => {
    const asking = { body: { id: randomHex(8), type: "call_off" }, enrols: false };
    // Refused if another has declined first. What stands now says so either way.
    await request("POST", gamePath(rematch?.id ?? "", "/commands"), asking).catch(() => {});
    heard.set({ ...heard.value, ...(await request<{ rematch: Offer }>("GET", path)) });
  });

  return (
    <>
      <p class="rematch-word" role="status">
        {offered
          ? t.wantsRematch(nameIn(view.seats[rematch.by]))
          : rematch?.called_off && t.rematchOff}
      </p>
      {offered && <Button onClick={decline}>{t.decline}</Button>}
      {rematch?.called_off ? (
        <Button kind="primary" href={`/friends/${view.game}`} replace>
          {t.newTable}
        </Button>
      ) : (
        <Button kind="primary" icon={offered ? undefined : AGAIN} onClick={go}>
          {offered ? t.accept : rematch ? t.toRematch : t.rematch}
        </Button>
      )}
    </>
  );
}
