import { useEffect, useErrorBoundary } from "preact/hooks";
import { language, MissingStrings } from "../lib/i18n/strings";

// Both languages are here because this is what shows when strings can't be fetched.
const WORDS = {
  en: ["This didn’t load", "Your games are safe. Check your connection.", "Try again"],
  tr: ["Yüklenemedi", "Oyunların güvende. Bağlantını kontrol et.", "Yeniden dene"],
};

// Browsers remember a failed import, and a new release renames its chunks: only a reload cures both.
const reload = () => location.reload();

/** Catches whatever can't be drawn below. Only a fault of ours is reported. */
export const useCrash = () =>
  useErrorBoundary((error) => {
    if (!(error instanceof MissingStrings)) reportError(error);
  });

/** Stands in for a part of a screen that could not be fetched. */
export function PartError() {
  const [title, , retry] = WORDS[language.value];
  return (
    <button type="button" class="button unloaded" onClick={reload}>
      {title}. {retry}
    </button>
  );
}

/** Stands in for a whole screen, and tries again by itself when the network returns. */
export function ScreenError() {
  const [title, advice, retry] = WORDS[language.value];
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
