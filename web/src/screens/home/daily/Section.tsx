import "./section.css";
import type { GameName } from "../../../domain/types";
import { GAME_NAMES, gameOf } from "../../../games/registry";
import { Button } from "../../../ui/Button";
import { Card } from "../../../ui/cards/Card";
import { dayAndMonth } from "../../daily/days";
import { againstPar, toneOf } from "../../daily/margins";
import { t } from "../../daily/strings";
import { tryInWords } from "../../daily/tryInWords";
import { useDaily } from "../../daily/useDaily";
import { HomeSection } from "../HomeSection";

/** On Home: today's deal of each game. It needs the server, and is left out without it. */
export default function Section() {
  const deals = GAME_NAMES.map((game) => useDaily(game));
  const today = deals[0].data?.today;
  if (!today) return null;
  return (
    <HomeSection
      title={t.title}
      class="daily-section"
      aside={<a href={`/daily/${GAME_NAMES[0]}`}>{t.calendarAt(dayAndMonth(today))}</a>}
    >
      {deals.map((deal, at) => (
        <Deal key={at} game={GAME_NAMES[at]} deal={deal} />
      ))}
      <p class="hint">{t.pitch}</p>
    </HomeSection>
  );
}

function Deal({ game, deal }: { game: GameName; deal: ReturnType<typeof useDaily> }) {
  const { title, art } = gameOf(game);
  const { own, you, players = 0 } = deal.data ?? {};
  const lead = own ? againstPar(own) : null;
  const named = (action: string) => `${action}: ${t.title}, ${title}`;
  return (
    <div class="deal" data-game={game}>
      <div class="felt">
        <Card />
        <Card card={you && art.at(-1)} />
      </div>
      <p>
        <b translate={false}>{title}</b>
        <small class={lead === null ? "" : toneOf(lead)}>
          {own ? tryInWords(own) : players ? t.finishedBy(players) : t.beFirst}
        </small>
      </p>
      {you ? (
        <Button href={`/daily/${game}`} label={named(t.result)}>
          {t.result}
        </Button>
      ) : (
        <Button label={named(own ? t.resume : t.begin)} onClick={deal.play}>
          {own ? t.resume : t.begin}
        </Button>
      )}
    </div>
  );
}
