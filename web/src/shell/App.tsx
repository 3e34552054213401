import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { followLanguage, language } from "../i18n/strings";
import { useWatched } from "../sync/useWatched";
import { Broken, useCrash } from "./Broken";
import { fetchPart } from "./lazy";
import { prefs } from "./prefs";
import { address, moved } from "./router";
import { match, type ScreenProps } from "./routes";
import { t } from "./strings";
import { Toasts, toast } from "./toast";

interface Shown extends ScreenProps {
  Screen: ComponentType<ScreenProps>;
  /** A screen starts afresh when this changes: another route, game or table. */
  key: string;
}

prefs.subscribe(() => followLanguage().catch(() => toast(t.unreachable)));

/** Draws the screen for the address. The last one stays until the next has arrived whole. */
export function App() {
  const wanted = useWatched(address);
  useWatched(language);
  const [shown, show] = useState<Shown>();
  const [crash, recover] = useCrash();

  useLayoutEffect(() => {
    const [route, params] = match(location.pathname);
    const query = new URLSearchParams(location.search);
    const key = `${params.id}/${params.game}`;
    let current = true;
    fetchPart(route)
      .catch(() => Broken)
      .then((Screen) => {
        if (!current) return;
        recover();
        show({ Screen, params, query, key });
      });
    return () => {
      current = false;
    };
  }, [wanted]);

  useEffect(() => {
    if (!shown || !moved) return;
    scrollTo(0, history.state?.scrolled ?? 0);
    // A screen reader learns of the new screen by landing on its heading.
    const heading = document.querySelector<HTMLElement>("h1");
    if (!heading || document.activeElement !== document.body) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }, [shown?.Screen, shown?.key]);

  return (
    <>
      {crash ? (
        <Broken />
      ) : (
        shown && <shown.Screen key={shown.key} params={shown.params} query={shown.query} />
      )}
      <Toasts />
    </>
  );
}
