import { me } from "./games";
import { reachable } from "./notices";
import { tend } from "./tend";

export function start(): void {
  const wake = () => document.hidden || tend();
  wake();
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  reachable.subscribe((now) => now && wake());

  const played = () => Object.values(me.value?.stats ?? {}).reduce((n, it) => n + it.played, 0);
  let seen = played();
  me.subscribe(() => {
    if (played() === seen) return;
    seen = played();
    tend();
  });
}
