import type { GameName } from "../../domain/types";
import { Button } from "../../ui/Button";
import { t } from "./strings";

export function AgainButton({ game }: { game: GameName }) {
  return (
    <Button class="new-opponent" href={`/quick/${game}`} replace>
      {t.again}
    </Button>
  );
}
