import type { View } from "../../../domain/types";
import type { Session } from "../../../sync/session";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { t as shared } from "../../../ui/strings";
import { isolatedName } from "../names";
import { t } from "../strings";

interface Props {
  session: Session;
  view: View;
  seat: number;
  onClose: () => void;
}

/** Asks the host before it frees a guest's seat. */
export function FreeSeat({ session, view: { seats }, seat, onClose }: Props) {
  return (
    <Sheet title={t.freeSeatAsk} onClose={onClose}>
      <p>{t.freeSeatHint(isolatedName(seats[seat], seats))}</p>
      <div class="buttons">
        <Button onClick={onClose}>{t.keepGuest}</Button>
        <Button
          kind="danger"
          onClick={() => {
            session.send({ type: "unseat", seat });
            onClose();
          }}
        >
          {t.freeSeat}
        </Button>
      </div>
    </Sheet>
  );
}

/** What the guest then sees. */
export function Unseated() {
  return (
    <main class="empty whole">
      <span class="tile" />
      <h1>{t.unseated}</h1>
      <p role="status">{t.unseatedHint}</p>
      <Button kind="primary" href="/" replace>
        {shared.home}
      </Button>
    </main>
  );
}
