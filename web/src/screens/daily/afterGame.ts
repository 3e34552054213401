/** Where a finished game leads. The result sheet imports this, so it holds no more than addresses. */

import type { View } from "../../domain/types";

/** For a preset deal: the page that sets your game beside the others. */
export function comparisonOf({ id, game, you, preset }: View): string | undefined {
  if (!preset || you === null) return;
  if (preset.kind === "daily") return `/daily/${game}/${preset.date}?from=${id}`;
  return `/g/${id}/compare/${preset.source ?? "par"}`;
}
