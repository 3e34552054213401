import "./lobby.css";
import { useEffect, useState } from "preact/hooks";
import type { Seat, View } from "../../../domain/types";
import { gameOf } from "../../../games/registry";
import { list } from "../../../lib/i18n/format";
import { navigate } from "../../../lib/router";
import { accepted, awaitedCuts, isOffer, needsConsent } from "../../../sync/consent";
import { cut } from "../../../sync/cut";
import type { Session } from "../../../sync/session";
import { Button } from "../../../ui/Button";
import { Page } from "../../../ui/Page";
import { Sheet } from "../../../ui/Sheet";
import { toastProblem } from "../../../ui/toast";
import { useTask } from "../../../ui/useTask";
import { BeforeTheClock } from "../absence/BeforeTheClock";
import { LinkButtons } from "../Link";
import { usePresence } from "../multiplayer/presence";
import { isolatedName } from "../names";
import { type Place, roleForGuest, roleForPlayer, Seating } from "../Seating";
import { lastPlan } from "../setup/plan";
import { t } from "../strings";
import { Terms } from "../Terms";
import { useTurnIndicator } from "../turns/indicators";
import PushSwitch from "../turns/PushSwitch";
import { Closed } from "./Closed";
import { Offered } from "./Offered";
import { SeatComputer } from "./SeatComputer";
import { FreeSeat, Unseated } from "./Unseat";
import { WaysIn } from "./WaysIn";

/** A table for several people until its cards are dealt. */
export default function Lobby({ session, view }: { session: Session; view: View }) {
  const { connection, refusal, events } = session.state;
  const { seats, you, host, invite, status, uncut } = view;
  const presence = usePresence(session);
  const [sheet, setSheet] = useState<number | "call_off" | null>(null);
  const [guest, setGuest] = useState<Seat>();
  useTurnIndicator(session, view);
  useEffect(() => {
    if (refusal) toastProblem(refusal).then(session.dismiss);
  }, [refusal]);
  const leave = useTask(async () => {
    await session.send({ type: "leave" });
    if (!session.state.refusal) navigate("/", { replace: true });
  });
  const [, redraw] = useState(false);
  const last = events.at(-1);
  const freed = last?.type === "seat_left" && last.freed && last.seat === you;
  if (freed) return <Unseated />;
  if (view.result) return <Closed view={view} events={events} />;
  if (you !== null && uncut.includes(you) && needsConsent(view, events)) {
    const accept = () => {
      accepted.add(view.id);
      cut(view);
      redraw(true);
    };
    return <Offered session={session} view={view} onAccept={accept} />;
  }
  // With no code, nobody else could take the seat of an only guest.
  const offer = isOffer(view, events);
  const guests = seats.filter((seat) => seat.kind === "human").length - 1;
  const mayFree = you === host && !view.public && (!offer || guests > 1);

  const places = seats.map((seat, at): Place => {
    const role = you === null ? roleForGuest(at, host) : roleForPlayer(at, you);
    if (seat.kind === "open" && you === host && !view.public)
      return { seat, role, note: t.giveToComputer, onTap: () => setSheet(at) };
    if (seat.kind !== "human") return { seat, role };
    const connected = presence?.seats.includes(at);
    const late = connected === false && uncut.includes(at);
    const free = mayFree && at !== you && { onTap: () => setGuest(seat) };
    return { seat, role, connected, ...free, ...(late && { note: t.expected }) };
  });
  const awaited = awaitedCuts(view, events);
  const url = `${location.origin}/j/${invite}`;
  const close = () => setSheet(null);
  return (
    <Page
      title={t.lobbyTitle}
      class="lobby"
      footer={invite && <LinkButtons url={url} text={t.shareText(gameOf(view.game).title)} />}
    >
      <Seating places={places} from={you ?? host}>
        <p class="lobby-status" role="status">
          {connection === "away" ? t.reconnecting : statusText(view, awaited, presence?.seats)}
        </p>
        <Terms {...view} />
        {mayFree && guests > 0 && <p>{t.tapGuest}</p>}
      </Seating>
      <BeforeTheClock view={view} />
      {invite && <WaysIn code={invite} url={url} />}
      {you !== null && (
        <>
          <section class="panel">
            <PushSwitch />
          </section>
          {!view.public && (you === host || status === "cutting") ? (
            <Button kind="danger" onClick={() => setSheet("call_off")}>
              {offer && you === host ? t.withdraw : t.callOff}
            </Button>
          ) : (
            <Button kind="danger" onClick={leave}>
              {t.leave}
            </Button>
          )}
        </>
      )}
      {sheet === "call_off" && (
        <Sheet title={t.callOffAsk} onClose={close}>
          <p>{t.callOffHint}</p>
          <div class="buttons">
            <Button onClick={close}>{t.keepWaiting}</Button>
            <Button
              kind="danger"
              onClick={() => {
                session.send({ type: "call_off" });
                close();
              }}
            >
              {t.callOff}
            </Button>
          </div>
        </Sheet>
      )}
      {guest && seats.includes(guest) && (
        <FreeSeat
          session={session}
          view={view}
          seat={seats.indexOf(guest)}
          onClose={() => setGuest(undefined)}
        />
      )}
      {typeof sheet === "number" && seats[sheet].kind === "open" && (
        <SeatComputer
          first={lastPlan(view.game).level}
          onClose={close}
          onChoose={(level) => {
            session.send({ type: "seat_bot", seat: sheet, level });
            close();
          }}
        />
      )}
    </Page>
  );
}

/** Those who are at the table hold their cuts until the rest have come, and are not named. */
function statusText({ seats, you }: View, awaited: number[], present: number[] = []): string {
  const open = seats.filter((seat) => seat.kind === "open").length;
  const others = awaited.filter((seat) => seat !== you);
  const absent = others.filter((seat) => !present.includes(seat));
  const late = (absent.length ? absent : others).map((seat) => isolatedName(seats[seat], seats));
  return open ? t.waitingFor(open) : late.length ? t.waitingOn(list(late)) : t.shuffling;
}
