import "./join.css";
import { useEffect, useState } from "preact/hooks";
import { gamePath } from "../../../api/paths";
import type { Problem } from "../../../api/problem";
import type { Shape } from "../../../api/shapes";
import type { View } from "../../../domain/types";
import { gameOf } from "../../../games/registry";
import type { ScreenProps } from "../../../lib/router";
import { navigate } from "../../../lib/router";
import { accepted } from "../../../sync/consent";
import { justCreated } from "../../../sync/games";
import { request } from "../../../sync/request";
import { Button } from "../../../ui/Button";
import { explain } from "../../../ui/explain";
import { Field } from "../../../ui/Field";
import { BOOK, PEOPLE } from "../../../ui/icons";
import { Page } from "../../../ui/Page";
import { Row } from "../../../ui/Row";
import { t as shared } from "../../../ui/strings";
import { toastProblem } from "../../../ui/toast";
import { useTask } from "../../../ui/useTask";
import { t as setup } from "../../setup/strings";
import { isolatedName } from "../names";
import { type Place, roleForGuest, Seating } from "../Seating";
import { t } from "../strings";
import { Terms } from "../Terms";
import { useName } from "../useName";
import { inviteIn } from "./pasted";

type Invitation = Shape<"Invitation">;
type Found = Invitation & { code: string };

/** An invitation's link, or a code typed by hand. No seat is taken until the player taps. */
export default function JoinScreen({ params }: ScreenProps) {
  const [typed, setTyped] = useState(inviteIn(params.code ?? ""));
  const [found, setFound] = useState<Found>();
  const [error, setError] = useState<string>();
  const [loading, setLoading] = useState(!!typed);

  async function lookUp(): Promise<void> {
    const code = inviteIn(typed);
    if (!code) return setError(t.codeHint);
    try {
      const table = await request<Invitation>("GET", `/invites/${encodeURIComponent(code)}`);
      if (table.you !== null) return navigate(`/g/${table.id}`, { replace: true });
      // A code that was typed goes in the address, so that Back from the rules finds the table.
      if (!params.code || inviteIn(params.code) !== code) navigate(`/j/${code}`, { replace: true });
      setFound({ ...table, code });
    } catch (problem) {
      setError(await explain(problem));
      setFound(undefined);
    }
    setLoading(false);
  }
  const find = useTask(lookUp);
  useEffect(() => {
    if (typed) find();
  }, []);

  if (found) return <Invited table={found} onChanged={lookUp} />;
  return (
    <Page title={t.joinTitle}>
      {loading ? (
        <p class="empty">{shared.loading}</p>
      ) : (
        <>
          <form
            class="panel code-form"
            onSubmit={(event) => {
              event.preventDefault();
              find();
            }}
          >
            <Field
              code
              label={t.code}
              hint={t.codeHint}
              error={error}
              maxLength={2000}
              value={typed}
              onInput={(text) => {
                setTyped(text);
                setError(undefined);
              }}
            />
            <Button kind="primary" submit>
              {t.find}
            </Button>
          </form>
          <div class="rows">
            <Row icon={PEOPLE} href="/friends" title={t.ownTable} />
          </div>
        </>
      )}
    </Page>
  );
}

function Invited({ table, onChanged }: { table: Found; onChanged: () => Promise<void> }) {
  const { id, code, game, seats, host } = table;
  const playerName = useName();
  const [busy, setBusy] = useState(false);

  async function join(seat?: number): Promise<void> {
    if (busy) return;
    setBusy(true);
    try {
      await playerName.save();
      const body = { invite: code, seat };
      accepted.add(id);
      justCreated.set(id, await request<View>("POST", gamePath(id, "/join"), { body }));
      return navigate(`/g/${id}`, { replace: true });
    } catch (problem) {
      // Fetching the invitation again shows the current seats, or why joining is impossible.
      const { status, retryable } = problem as Problem;
      if (retryable || status === 422) toastProblem(problem);
      if (!retryable) await onChanged();
    }
    setBusy(false);
  }

  const choice = seats.filter((seat) => seat.kind === "open").length > 1;
  const places = seats.map((seat, at): Place => {
    const offer = choice && seat.kind === "open" && { note: t.sitHere, onTap: () => join(at) };
    return { seat, role: roleForGuest(at, host), ...offer };
  });
  return (
    <Page
      title={t.joinTitle}
      footer={
        <Button kind="primary" icon={PEOPLE} onClick={() => join()}>
          {t.join}
        </Button>
      }
    >
      <h2 class="invited">{t.invites(isolatedName(seats[host], seats), gameOf(game).title)}</h2>
      <Seating places={places} from={host}>
        <Terms {...table} />
      </Seating>
      <section class="panel">{playerName.field}</section>
      <div class="rows">
        <Row icon={BOOK} href={`/rules/${game}`} title={setup.readRules} />
      </div>
    </Page>
  );
}
