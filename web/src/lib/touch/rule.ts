/**
 * The one rule for stray touches. A press that comes soon after another and near it is a second
 * tap, and counts only on a control that the first also had under it, unmoved and unchanged.
 */

/** Milliseconds after a finger lifts in which its next press is a second tap. */
export const SECOND_TAP = 500;
/** A third tap and any after it belong to the same burst while they come this quickly. */
export const BURST = 300;
/** Pixels by which a finger strays unmeant. Controls are 44 px, so a neighbour is further off. */
export const SLIP = 36;
/** A control that has shifted by less than this has not moved. */
const STILL = 4;

export interface Spot {
  x: number;
  y: number;
}

/** A control as it stands at one moment. `meaning` changes whenever a tap would do another thing. */
export interface Control extends Spot {
  element: unknown;
  meaning: string;
}

export interface Contact extends Spot {
  time: number;
  /** The control under the finger, or those beside it if it missed. */
  controls: Control[];
}

const distance = (a: Spot, b: Spot): number => Math.hypot(a.x - b.x, a.y - b.y);

const unchanged = (was: Control, now: Control): boolean =>
  was.element === now.element && was.meaning === now.meaning && distance(was, now) < STILL;

/** Follows one finger. Times are those of the input events, so a slow page doesn't stretch them. */
export class TouchRule {
  private last?: { spots: Spot[]; until: number; controls: Control[] };
  private press?: { down: Contact; up?: Contact; repeats: boolean };

  /** Whether this press, and the drag that it may start, counts. */
  down(down: Contact): boolean {
    const { last } = this;
    const repeats =
      !!last &&
      down.time < last.until &&
      last.spots.some((spot) => distance(spot, down) < SLIP) &&
      !down.controls.some((now) => last.controls.some((was) => unchanged(was, now)));
    this.press = { down, repeats };
    return !repeats;
  }

  /** Call it before the page has reacted to the lift. */
  up(up: Contact): void {
    const { last, press } = this;
    if (!press) return;
    press.up = up;
    const { down } = press;
    if (last && press.repeats) {
      this.last = { ...last, until: Math.max(last.until, up.time + BURST) };
      this.last.spots = [...last.spots, down, up];
    } else if (distance(down, up) < SLIP) {
      const pressed = up.controls.filter((it) => isAmong(it.element, down));
      this.last = { spots: [down, up], until: up.time + SECOND_TAP, controls: pressed };
    } else this.last = { spots: [up], until: up.time + SECOND_TAP, controls: up.controls };
  }

  /** The press became a scroll, or what comes next is from a key or a screen reader. */
  forget(): void {
    this.press = undefined;
  }

  /** Whether a click on `element` counts. One that appeared during the press was not chosen. */
  click(element: unknown, time: number): boolean {
    const { press } = this;
    this.forget();
    if (!press?.up || time - press.up.time > SECOND_TAP) return true;
    return !press.repeats && isAmong(element, press.down);
  }
}

const isAmong = (element: unknown, { controls }: Contact): boolean =>
  controls.some((control) => control.element === element);
