/** This browser's subscription to Web Push. */

import { language } from "../../../lib/i18n/strings";
import { isInAppBrowser } from "../../../lib/inAppBrowser";
import { loadLocal, saveLocal } from "../../../lib/localStorage";
import { observable } from "../../../lib/observable";
import { me } from "../../../sync/games";
import { request } from "../../../sync/request";

type UnavailableReason = "pushNeedsHttps" | "pushNeedsInstall" | "pushMissing" | "pushBlocked";

/** Registering a worker for the first time means fetching the whole app. */
const WORKER_TIMEOUT = 30_000;

export function unavailableReason(): UnavailableReason | null {
  if (!isSecureContext) return "pushNeedsHttps";
  if (!("PushManager" in window && "Notification" in window && "serviceWorker" in navigator))
    return "standalone" in navigator && !navigator.standalone && !isInAppBrowser()
      ? "pushNeedsInstall"
      : "pushMissing";
  return Notification.permission === "denied" ? "pushBlocked" : null;
}

export const pushOn = observable(
  loadLocal("push").on === true && !unavailableReason() && Notification.permission === "granted",
);
pushOn.subscribe((on) => saveLocal("push", { on }));

/** Call from a user gesture, which browsers require for a permission prompt. */
export async function turnPushOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") return;
  await subscribe();
  pushOn.set(true);
}

export async function turnPushOff(): Promise<void> {
  pushOn.set(false);
  const subscription = await (await pushManager()).getSubscription();
  // Either is enough: a push to a dropped subscription makes the server forget it.
  const options = { body: { endpoint: subscription?.endpoint }, enrols: false };
  if (subscription)
    await Promise.any([subscription.unsubscribe(), request("POST", "/me/push/cancel", options)]);
}

let renewedFor = "";

/** Once a visit, and for a new player or language. Browsers can replace a subscription at any time. */
export function renewPush(): void {
  const wanted = `${me.value?.id} ${language.value}`;
  if (!pushOn.value || !me.value?.id || wanted === renewedFor) return;
  renewedFor = wanted;
  subscribe().catch(() => {});
}

/** Closes the notification about a game that is now on screen. */
export async function dismissPush(game: string): Promise<void> {
  const worker = pushOn.value ? await navigator.serviceWorker.getRegistration() : null;
  for (const shown of (await worker?.getNotifications({ tag: game })) ?? []) shown.close();
}

async function subscribe(): Promise<void> {
  const { key } = await request<{ key: string }>("GET", "/push/key");
  const manager = await pushManager();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await manager.subscribe(options).catch(async (error) => {
    // The existing subscription uses another key, because the server's key has changed.
    if (error.name !== "InvalidStateError") throw error;
    await (await manager.getSubscription())?.unsubscribe();
    return manager.subscribe(options);
  });
  await request("PUT", "/me/push", {
    body: { ...subscription.toJSON(), language: language.value },
  });
}

const pushManager = (): Promise<PushManager> =>
  new Promise((resolve, reject) => {
    navigator.serviceWorker.ready.then((worker) => resolve(worker.pushManager));
    setTimeout(() => reject(new Error("No service worker")), WORKER_TIMEOUT);
  });
