/** Draws one of `icons.ts`, or any path on the same 24-unit grid. Decorative: label its parent. */
export function Icon({ d }: { d: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={d} />
    </svg>
  );
}
