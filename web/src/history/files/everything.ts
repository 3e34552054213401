/** All of a player's finished games as one file: the server's, and those only this device holds. */

import { keptGames } from "../../sync/games";
import { read } from "../../sync/store";
import { save } from "./save";

/** What the server sends for a player with no games. */
const EMPTY = "[\n]\n";

/** Says how much was saved: without the server, only what the device has a copy of. */
export async function saveEverything(): Promise<"all" | "device" | "none"> {
  const file = await download().catch(() => null);
  const wanted = (await keptGames()).filter((game) => game.result && (!file || game.device));
  const records = await Promise.all(wanted.map(({ id }) => read("records", id)));
  const own = records.flatMap((record) => (record ? [`\n${JSON.stringify(record)}`] : []));
  const theirs = file && file.size > EMPTY.length ? file.slice(1) : null;
  if (!theirs && !own.length) return "none";
  save("deste-games.json", [
    "[",
    own.join(","),
    own.length && theirs ? "," : "",
    theirs ?? "\n]\n",
  ]);
  return file ? "all" : "device";
}

/** Not through `request`, which would parse it all and give up on a long one. */
async function download(): Promise<Blob | null> {
  const token = (await read("identity"))?.token;
  const headers: HeadersInit = token ? { Authorization: `Bearer ${token}` } : {};
  const answer = await fetch("/api/v1/me/export", { headers });
  if (answer.status === 401 && !token) return new Blob([EMPTY]);
  const isOurs = answer.ok && answer.headers.get("content-type")?.includes("json");
  return isOurs ? answer.blob() : null;
}
