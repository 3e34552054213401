import { strings } from "../../lib/i18n/strings";
import type { GamePages } from "../definition";
import { lesson } from "./lesson/script";
import { PilesRules } from "./rules-page/RulesPage";
import { OptionControls, SeatsNote, terms } from "./setup/controls";

export default {
  OptionControls,
  terms,
  SeatsNote,
  RulesPage: PilesRules,
  lesson,
  lessonText: strings({ en: () => import("./lesson/en"), tr: () => import("./lesson/tr") }),
} satisfies GamePages;
