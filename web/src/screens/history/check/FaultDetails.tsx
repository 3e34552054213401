import { type Fact, Facts } from "./Facts";
import type { Fault } from "./fault";
import { t } from "./strings";

const BY_DEVICE = ["commitment", "cut", "seen", "rewritten"];

/** Values are shown as the record has them, so that anyone can find them in the file. */
function formatValue(value: unknown): string {
  if (value == null) return t.nothing;
  return (typeof value === "string" ? value : JSON.stringify(value, null, 1)).slice(0, 120);
}

/** Exactly what is wrong: where, what the record says, and what it should have said. */
export function FaultDetails({ fault, short }: { fault: Fault; short?: boolean }) {
  const { code, seq, difference } = fault;
  const expected = BY_DEVICE.includes(code)
    ? t.deviceSaw
    : code === "secret"
      ? t.secretGives
      : t.shouldBe;
  const rows: Fact[] = [
    [t.field, difference.path],
    [t.recordSays, "found" in difference && formatValue(difference.found)],
    [expected, "expected" in difference && formatValue(difference.expected)],
  ];
  return (
    <>
      <p>
        {seq !== null && <b>{t.event(seq)} </b>}
        {t.faults[code]} {t.rules[difference.rule ?? ""]}
      </p>
      {!short && <Facts rows={rows} />}
    </>
  );
}
