import type { GameRecord } from "../../domain/record";
import type { Witness } from "../../sync/pastGames";

export function save(name: string, parts: BlobPart[], type = "application/json"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts, { type }));
  link.download = name;
  link.click();
  // Safari reads the address only once the person has agreed to the download.
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}

export const nameOf = ({ game, id }: GameRecord): string => `deste-${game}-${id}`;

export const saveRecord = (record: GameRecord): void =>
  save(`${nameOf(record)}.json`, [JSON.stringify(record), "\n"]);

/** A valid record, with what this device saw, and any other record that it `kept`, in one field. */
export function saveEvidence(record: GameRecord, seen: Witness | null, kept?: GameRecord): void {
  const witness = kept ? { ...seen, record: kept } : seen;
  save(`${nameOf(record)}-evidence.json`, [JSON.stringify({ ...record, witness }), "\n"]);
}
