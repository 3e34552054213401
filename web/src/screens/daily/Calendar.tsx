import "./calendar.css";
import { useState } from "preact/hooks";
import type { GameName } from "../../domain/types";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { BACK, FLAG, NEXT, PLAY } from "../../ui/icons";
import { dayAndMonth, dayInWords, FIRST_MONTH, monthAfter, monthOf } from "./days";
import { againstPar, awaitsPar, signed, toneOf } from "./margins";
import { t } from "./strings";
import { tryInWords } from "./tryInWords";

/** September 2025 begins on a Monday. */
const WEEK = monthOf("2025-09").days.slice(0, 7);

interface CalendarProps {
  game: GameName;
  today: string;
  chosen: string;
}

/** A month of days, each played one with its points against par. */
export function Calendar({ game, today, chosen }: CalendarProps) {
  const [month, setMonth] = useState((chosen < today ? chosen : today).slice(0, 7));
  const { blanks, days } = monthOf(month);
  const { data, problem } = useAnswer(`/daily/${game}/days?until=${days.at(-1)}`, {
    isPending: awaitsPar,
  });
  const turn = (by: number, icon: string, label: string, disabled: boolean) => (
    <Button
      kind="quiet"
      {...{ icon, label, disabled }}
      onClick={() => setMonth(monthAfter(month, by))}
    />
  );
  return (
    <section class="panel calendar">
      <header>
        {turn(-1, BACK, t.earlierMonth, month <= FIRST_MONTH)}
        <h2 aria-live="polite">{dayInWords(days[0], { month: "long", year: "numeric" })}</h2>
        {turn(1, NEXT, t.laterMonth, today.startsWith(month))}
      </header>
      <div class="month">
        {WEEK.map((day) => (
          <small key={day} aria-hidden="true">
            {dayInWords(day, { weekday: "short" })}
          </small>
        ))}
        {days.map((day, at) => {
          const style = { gridColumn: ((blanks + at) % 7) + 1 };
          const own = data?.days.find((it) => it.date === day);
          const lead = own ? againstPar(own) : null;
          const tone = lead === null ? (own ? "begun" : "") : toneOf(lead);
          return day > today ? (
            <span key={day} style={style} aria-hidden="true">
              {at + 1}
            </span>
          ) : (
            <a
              key={day}
              style={style}
              class={`${tone} ${day === today ? "today" : ""}`}
              href={day === today ? `/daily/${game}` : `/daily/${game}/${day}`}
              data-replace
              aria-current={day === chosen ? "page" : undefined}
            >
              <span class="sr-only">{`${dayAndMonth(day)}${own ? `: ${tryInWords(own)}` : ""}`}</span>
              <span aria-hidden="true">{at + 1}</span>
              {lead !== null && <b aria-hidden="true">{signed(lead)}</b>}
              {own?.resigned && <Icon d={FLAG} />}
              {own?.margin === null && <Icon d={PLAY} />}
            </a>
          );
        })}
      </div>
      <p class="hint">{!data && problem ? t.daysNotLoaded : t.calendarHint}</p>
    </section>
  );
}
