import { RANKS, SUITS, sum } from "../../../domain/cards";
import type { Card, PistiTable as TableView } from "../../../domain/types";
import { Bar } from "../../../table/Bar";
import type { Point } from "../../../table/drag";
import { Hand } from "../../../table/Hand";
import { Prompt } from "../../../table/Prompt";
import { Seats } from "../../../table/Seat";
import type { Scene } from "../../../table/scene";
import { teamsOf } from "../../../table/seating";
import { bonus, takes } from "../rules/laws";
import { t } from "../strings";
import { Aids } from "./Aids";
import { Pile } from "./Pile";
import "./pisti.css";

const order = (card: Card) => RANKS.indexOf(card[0]) * 4 + SUITS.indexOf(card[1]);

export default function PistiTable({ scene, table }: { scene: Scene; table: TableView }) {
  const { shown, event, queued, choose } = scene;
  const { target, last_card_pisti } = shown.options;

  function drop(card: Card, { clientX, clientY }: Point, wasTap: boolean): void {
    // A card let go inside the hand has been put back.
    const inHand = document.elementsFromPoint(clientX, clientY).some((it) => it.matches(".hand"));
    if (wasTap || !inHand) choose({ type: "play", card });
  }

  function mark(card: Card) {
    if (shown.turn !== (shown.you ?? 0) || !takes(card, table.pile)) return null;
    // Someone else's card that takes the pile lies on it for a moment before the sweep.
    if (scene.events[shown.version]?.type === "pile_taken") return null;
    const unpaid = !last_card_pisti && !table.stock && sum(table.hands) === 1;
    const earned = unpaid ? 0 : bonus(card, table.pile, table.face_down);
    return earned ? { label: t.pisti(earned), tag: `+${earned}` } : { label: t.takes, tag: "★" };
  }

  const scored = shown.result?.reason === "played" || event?.type === "deal_scored";
  const points = (scored && table.last_score?.map(({ total }) => total)) || table.points;
  return (
    <>
      <Bar
        scene={scene}
        points={target ? table.totals : points}
        details={table.taken.map(t.cards)}
      />
      <Seats scene={scene} />
      <div class="board">
        {typeof target === "number" && (
          <p class="match">
            {t.match(table.deal, target)} · {t.thisDeal}{" "}
            <b>
              {teamsOf(shown)
                .map((team) => points[team])
                .join(" – ")}
            </b>
          </p>
        )}
        <Pile scene={scene} table={table} />
        <Aids scene={scene} table={table} />
      </div>
      <Prompt scene={scene} />
      <Hand
        scene={scene}
        order={order}
        chosen={queued?.type === "play" ? queued.card : null}
        mark={mark}
        onTap={(card) => choose({ type: "play", card })}
        onDrop={drop}
      />
    </>
  );
}
