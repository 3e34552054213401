import type { Fault } from "./fault";
import { t } from "./strings";

const BY_DEVICE = ["commitment", "cut", "seen"];

/** Values stand as the record has them, so that anyone can find them in the file. */
const written = (value: unknown): string =>
  value == null
    ? t.nothing
    : (typeof value === "string" ? value : JSON.stringify(value)).slice(0, 80);

/** Exactly what is wrong: where, what the record says, and what it should have said. */
export function FaultTold({ fault, short }: { fault: Fault; short?: boolean }) {
  const { code, seq, difference } = fault;
  const due = BY_DEVICE.includes(code)
    ? t.deviceSaw
    : code === "secret"
      ? t.secretGives
      : t.shouldBe;
  const rows = [
    [t.field, difference.path],
    [t.recordSays, "found" in difference && written(difference.found)],
    [due, "due" in difference && written(difference.due)],
  ].filter(([, value]) => value);
  return (
    <>
      <p>
        {seq !== null && <b>{t.event(seq)} </b>}
        {t.faults[code]}
      </p>
      {!short && rows.length > 0 && (
        <dl class="facts">
          {rows.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}
