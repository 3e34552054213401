import { cleanAddress } from "./cleanAddress";
import { observable } from "./observable";

/** What the address gives a screen. */
export interface ScreenProps {
  /** The `:name` parts of the address. `:game` is always a registered game. */
  params: Record<string, string>;
  query: URLSearchParams;
}

const here = (): string => location.pathname + location.search;

history.replaceState(history.state, "", location.origin + cleanAddress(here() + location.hash));

/** The path and query on screen. */
export const address = observable(here());

/** False while the screen is the one that the page loaded with. */
export let hasNavigated = false;
address.subscribe(() => {
  hasNavigated = true;
});

/** How many of our own pages lie behind this one, so that Back never leaves the app. */
const depth = (): number => history.state?.depth ?? 0;

const TRAIL_LENGTH = 8;

/** The addresses of the last few of those pages, oldest first. */
export const trail = (): string[] => history.state?.trail ?? [];

export function navigate(to: string, { replace = false } = {}): void {
  if (replace || to === here()) history.replaceState({ depth: depth(), trail: trail() }, "", to);
  else {
    history.replaceState({ ...history.state, scrolled: scrollY }, "");
    const behind = [...trail(), here()].slice(-TRAIL_LENGTH);
    history.pushState({ depth: depth() + 1, trail: behind }, "", to);
  }
  address.set(here());
}

/** Returns to the previous page, or to `otherwise` if the visit began here. */
export function back(otherwise = "/"): void {
  if (depth() > 0) history.back();
  else navigate(otherwise, { replace: true });
}

/** Returns to an address in the trail. */
export const backTo = (to: string): void => history.go(trail().lastIndexOf(to) - trail().length);

addEventListener("popstate", () => address.set(here()));

addEventListener("click", (event) => {
  const link = (event.target as Element).closest?.("a");
  const elsewhere = event.button || event.metaKey || event.ctrlKey || event.shiftKey;
  if (!link || elsewhere || event.defaultPrevented || link.target || link.hasAttribute("download"))
    return;
  const to = link.getAttribute("href") ?? "";
  if (!/^\/(?!\/|api\/|schema)/.test(to)) return;
  event.preventDefault();
  navigate(to, { replace: link.hasAttribute("data-replace") });
});
