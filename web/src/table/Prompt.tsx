import type { ComponentChildren } from "preact";
import { Plate } from "./Seat";
import type { Scene } from "./scene";
import { t } from "./strings";
import "./prompt.css";

interface Props {
  scene: Scene;
  /** What to do next, under "Your turn". */
  advice?: string;
  /** A small line that stays while others move. On your turn it stands in for `advice`. */
  aside?: string;
  /** What the move in hand would do. It takes the whole line. */
  preview?: ComponentChildren;
  children?: ComponentChildren;
}

/** The line above the hand: whose turn it is, and the buttons that go with it. */
export function Prompt({ scene, advice, aside, preview, children }: Props) {
  const { shown, view, words, ready, pending, queued, note, tools, instant } = scene;
  const { turn, you } = shown;
  const yours = ready || (instant && turn !== null && turn === you);
  const theirs = turn !== null && turn !== you && (shown === view || shown.table?.hands[turn]);
  const waiting =
    queued?.type === "play"
      ? t.queued(words.card(queued.card))
      : theirs
        ? t.theirTurn(words.seat(turn))
        : shown.result && t.over;
  const small = aside ?? (ready && advice);
  const turnPrompt = yours && (
    <>
      <b class="your-turn">{t.yourTurn}</b> {small && <small>{small}</small>}
    </>
  );
  return (
    <div class={`prompt ${preview ? "weighing" : ""} ${you === null ? "watching" : ""}`}>
      <Plate scene={scene} seat={you ?? 0} />
      <div class="line">
        <div role="status">{preview || (note ? <div class="note">{note}</div> : turnPrompt)}</div>
        {/* Not live: the log already tells of each of the others' moves. */}
        {!(preview || note || turnPrompt) &&
          (pending && !queued ? <p class="sending">{t.sending}</p> : <p>{waiting}</p>)}
        {!(preview || note || turnPrompt) && aside && <small>{aside}</small>}
      </div>
      <div class="tools">{tools}</div>
      {children}
    </div>
  );
}
