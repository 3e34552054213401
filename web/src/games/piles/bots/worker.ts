import { serveMoves } from "../../../domain/heuristic";
import { choose } from "./heuristic";

serveMoves(choose);
