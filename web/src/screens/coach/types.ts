/** What the coach's routes answer. Chances run from 0 to 1. */

import type { Shape } from "../../api/shapes";

export type Reason = Shape<"Reason">;
export type Advice = Shape<"Hint">;
export type Review = Shape<"Review">;
export type Lesson = Review["lessons"][number];
export type TriedMove = Shape<"TriedMove">;
export type Progress = Required<Shape<"Progress">>;
