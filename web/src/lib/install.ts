import { observable } from "./observable";

/**
 * `ready`: `install` will prompt. `ios`: only the Share menu can install. `insecure`: it needs
 * HTTPS. `manual`: the browser makes no offer, though its menu may.
 */
export type Installability = "ready" | "ios" | "insecure" | "manual" | "installed";

type InstallPrompt = Event & { prompt(): Promise<unknown> };

let offer: InstallPrompt | undefined;

function atStart(): Installability {
  if (matchMedia("(display-mode: standalone)").matches) return "installed";
  if (!isSecureContext) return "insecure";
  return "standalone" in navigator && navigator.maxTouchPoints ? "ios" : "manual";
}

export const installability = observable(atStart());

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = event as InstallPrompt;
  installability.set("ready");
});
addEventListener("appinstalled", () => installability.set("installed"));

/** Call it from a tap. The browser's offer works once. */
export async function install(): Promise<void> {
  const taken = offer;
  offer = undefined;
  installability.set("manual");
  await taken?.prompt();
}
