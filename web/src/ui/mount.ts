import { type ComponentType, h, render } from "preact";
import { stringsReady } from "../lib/i18n/strings";
import { useCrash } from "./LoadError";

/** Draws a part beside the screens, where it outlives each. Without its strings it draws nothing. */
export async function mount(Part: ComponentType): Promise<void> {
  await stringsReady();
  const Guarded = () => (useCrash()[0] ? null : h(Part, null));
  render(h(Guarded, null), document.body.appendChild(document.createElement("div")));
}
