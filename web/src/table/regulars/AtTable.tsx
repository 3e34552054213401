import { useLayoutEffect } from "preact/hooks";
import { castOf } from "../../domain/cast";
import type { View } from "../../domain/types";
import { hasStrings } from "../../lib/i18n/strings";
import { usePrefs } from "../../lib/prefs";
import { characters, type Shown } from "../characters";
import type { Scene } from "../scene";
import { fullName, givenName, isRegularsName } from "./names";
import { Portrait } from "./Portrait";
import { t } from "./strings";
import { talksAt } from "./talk/remarks";
import { Talk } from "./talk/Talk";

function shownAt(view: View, at: number): Shown | undefined {
  const [seat, character] = [view.seats[at], castOf(view)[at]];
  if (character) {
    const portrait = <Portrait of={character} />;
    return { name: fullName(character), short: givenName(character), portrait };
  }
  if (seat.kind !== "human" || !isRegularsName(seat.name)) return undefined;
  const name = t.person(seat.name);
  return { name, short: name };
}

/** Gives the computer's seats their names and faces, and lets them talk in a live game. */
export default function AtTable({ scene }: { scene: Scene }) {
  const { talk } = usePrefs();
  useLayoutEffect(() => {
    // The seats call `shownAt` outside this part's error boundary.
    if (!characters.value && hasStrings(t)) characters.set(shownAt);
  }, []);
  const { view, instant } = scene;
  return talk && !instant && talksAt(view) ? <Talk key={view.id} scene={scene} /> : null;
}
