import { colour } from "../../../domain/cards";
import type { Card as CardName, PilesTable } from "../../../domain/types";
import { arrows } from "../../../table/arrows";
import { signed } from "../../../table/Bar";
import type { Scene } from "../../../table/scene";
import { sideOf } from "../../../table/seating";
import { isMoveEvent } from "../../../table/timing";
import { Card } from "../../../ui/cards/Card";
import { COLUMNS, points, SEATS } from "../rules/laws";
import { t } from "../strings";
import { placeOf } from "../words";
import type { MovePreview } from "./preview";

interface Props {
  scene: Scene;
  table: PilesTable;
  card: CardName | null;
  aim: number | null;
  /** By pile, once a card is chosen. */
  previews: MovePreview[] | null;
  open?: boolean[];
  onTap: (pile: number) => void;
  onKey: (event: KeyboardEvent) => void;
}

const figure = (value: number) => `${value}`.replace("-", "−");

export function Castle({ scene, table, card, aim, previews, open, onTap, onKey }: Props) {
  const { shown, events, event, words, highlight, pending } = scene;
  const aimed = aim !== null && previews?.[aim].allowed ? previews[aim] : null;
  const recent = events
    .slice(0, shown.version)
    .filter(isMoveEvent)
    .slice(1 - SEATS);

  return (
    <section class="castle" aria-label={t.castle}>
      {table.castle.map((cards, pile) => {
        const top = cards[cards.length - 1];
        const laid = aimed && pile === aim ? card : null;
        const was = table.values[pile];
        const value = aimed?.after.values[pile] ?? was;
        const by = recent.find((move) => move.type === "card_played" && move.card === top);
        const hinted = highlight?.type === "play" && highlight.pile === pile;
        const label = [
          `${words.card(top)}, ${t.counts(was)}`,
          open && (open[pile] ? t.open : t.closed),
          hinted && t.hinted,
          `${t.cards(cards.length)}, ${t.points(points(cards, colour(top)))}`,
          placeOf(pile),
        ];
        const classes = [
          "heap",
          open && (open[pile] ? "open" : "closed"),
          pile === aim && "aimed",
          hinted && "hinted",
          !laid && value !== was && "changed",
          event?.type === "card_played" &&
            event.card === top &&
            (pending ? "latest unconfirmed" : "latest"),
        ];
        return (
          <button
            key={pile}
            type="button"
            class={classes.filter(Boolean).join(" ")}
            data-pile={pile}
            data-landing={pile}
            data-depth={Math.min(cards.length, 4)}
            aria-label={label.filter(Boolean).join(", ")}
            onClick={() => onTap(pile)}
            onKeyDown={(event) => {
              arrows(event, COLUMNS);
              onKey(event);
            }}
          >
            {cards.slice(-2).map((lying) => (
              <span key={lying} data-card={lying}>
                <Card card={lying} />
              </span>
            ))}
            {laid && <Card card={laid} class="laid" />}
            <b class={`value ${colour(laid ?? top)}`}>
              {!laid && value !== was && <s>{figure(was)}</s>}
              {figure(value)}
            </b>
            {previews && open?.[pile]
              ? previews[pile].gain !== 0 && <span class="tag">{signed(previews[pile].gain)}</span>
              : by && <span class={`from ${sideOf(by.seat, shown)}`} />}
          </button>
        );
      })}
    </section>
  );
}
