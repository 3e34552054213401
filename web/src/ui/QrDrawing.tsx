import { encode } from "uqr";

/** Dark on white in both themes, with the quiet border that cameras need. */
export default function QrDrawing({ text, label }: { text: string; label: string }) {
  const { size, data } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join("")} fill="#15213d" shape-rendering="crispEdges" />
    </svg>
  );
}
