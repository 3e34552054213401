import { useEffect, useErrorBoundary } from "preact/hooks";
import { language, MissingStrings } from "../lib/i18n/strings";

// Both languages are here because this is what shows when strings can't be fetched.
const MESSAGES = {
  en: ["This didn’t load", "Your games are safe. Check your connection.", "Try again"],
  tr: ["Yüklenemedi", "Oyunların güvende. Bağlantını kontrol et.", "Yeniden dene"],
};

/**
 * Browsers remember a failed import, and a new release renames its chunks: only a reload fixes both.
 * With neither a service worker nor a connection, it would give the browser's error page.
 */
function reload(): void {
  const now = () => location.reload();
  if (navigator.serviceWorker?.controller) now();
  else fetch("/", { cache: "no-store" }).then(now, () => {});
}

/** An error boundary. It reports every error except strings that failed to load. */
export const useCrash = () =>
  useErrorBoundary((error) => {
    if (!(error instanceof MissingStrings)) reportError(error);
  });

/** Replaces a part of a screen that could not be fetched. */
export function PartError() {
  const [title, , retry] = MESSAGES[language.value];
  return (
    <button type="button" class="button unloaded" onClick={reload}>
      {title}. {retry}
    </button>
  );
}

/** Replaces a whole screen, and reloads when the network returns. */
export function ScreenError() {
  const [title, advice, retry] = MESSAGES[language.value];
  useEffect(() => {
    addEventListener("online", reload);
    return () => removeEventListener("online", reload);
  }, []);
  return (
    <main class="empty whole">
      <div class="tile" />
      <h1>{title}</h1>
      <p>{advice}</p>
      <button type="button" class="button primary" onClick={reload}>
        {retry}
      </button>
    </main>
  );
}
