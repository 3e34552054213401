import type { GameName } from "../../domain/types";
import { Button } from "../../ui/Button";
import { PEOPLE } from "../../ui/icons";
import { t } from "./strings";

export default function AgainButton({ game }: { game: GameName }) {
  return (
    <Button icon={PEOPLE} href={`/quick/${game}`} replace>
      {t.again}
    </Button>
  );
}
