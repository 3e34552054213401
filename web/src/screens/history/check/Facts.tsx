export type Fact = [name: string, value: string | false | null | undefined];

/** Exact values under their names. A row with no value is left out. */
export function Facts({ rows }: { rows: Fact[] }) {
  const shown = rows.filter(([, value]) => value);
  if (!shown.length) return null;
  return (
    <dl class="facts">
      {shown.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
