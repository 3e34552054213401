import { serveMoves } from "../../../domain/worker";
import { choose } from "./heuristic";

serveMoves(choose, () => import("./search"));
