import type { Lesson } from "../../domain/lesson";
import type { GameName } from "../../domain/types";
import { lesson as piles } from "../../games/piles/lesson/script";
import { lesson as pisti } from "../../games/pisti/lesson/script";

export const LESSONS: Record<GameName, Lesson> = { pisti, piles };
