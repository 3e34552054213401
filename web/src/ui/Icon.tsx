/** Draws one of `icons.ts`, or any path on the same 24-unit grid. It is decoration: name its holder. */
export function Icon({ d }: { d: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={d} />
    </svg>
  );
}
