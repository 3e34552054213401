import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { GAMES } from "../games/registry";
import { applyLanguage, language } from "../lib/i18n/strings";
import { prefs } from "../lib/prefs";
import { address, hasNavigated, type ScreenProps } from "../lib/router";
import { useObservable } from "../lib/useObservable";
import { ScreenError, useCrash } from "../ui/LoadError";
import { loadComponent } from "../ui/lazy";
import { t } from "../ui/strings";
import { Toasts, toast } from "../ui/toast";
import { allowTranslation } from "../ui/translators";
import { match } from "./routes";

interface Shown extends ScreenProps {
  Screen: ComponentType<ScreenProps>;
  /** A screen is remounted when this changes: another route, game or table. */
  key: string;
}

allowTranslation(document.body, ["Deste", ...GAMES.map((game) => game.title)]);
prefs.subscribe(() => applyLanguage().catch(() => toast(t.unreachable)));

/** Draws the screen for the address. The last one stays until the next has loaded. */
export function App() {
  const wanted = useObservable(address);
  useObservable(language);
  const [shown, show] = useState<Shown>();
  const [crash, recover] = useCrash();

  useLayoutEffect(() => {
    const query = new URLSearchParams(location.search);
    let current = true;
    match(location.pathname)
      .then(async ([route, params]) => ({ Screen: await loadComponent(route), params }))
      .catch(() => ({ Screen: ScreenError, params: {} as ScreenProps["params"] }))
      .then(({ Screen, params }) => {
        if (!current) return;
        recover();
        show({ Screen, params, query, key: `${params.id}/${params.game}` });
      });
    return () => {
      current = false;
    };
  }, [wanted]);

  useEffect(() => {
    if (!shown || !hasNavigated) return;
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
        <ScreenError />
      ) : (
        shown && <shown.Screen key={shown.key} params={shown.params} query={shown.query} />
      )}
      <Toasts />
    </>
  );
}
