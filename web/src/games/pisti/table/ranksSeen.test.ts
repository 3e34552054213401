import { expect, test } from "vitest";
import { RANKS } from "../../../domain/cards";
import { ranksSeen } from "./ranksSeen";

test("the first taker counts a buried Jack once", () => {
  const table = { seen: ["JS", "7H", "JC", "JD", "JH"], face_down_taken: ["JS", "7C", "2D"] };

  const counts = ranksSeen(table);

  expect(["J", "7", "2", "A"].map((rank) => counts[RANKS.indexOf(rank)])).toEqual([4, 2, 1, 0]);
});
