import { strings } from "../../lib/i18n/strings";
import type { GamePages } from "../definition";
import { lesson } from "./lesson/script";
import { PistiRules } from "./rules-page/RulesPage";
import { OptionControls, terms } from "./setup/controls";

export default {
  OptionControls,
  terms,
  RulesPage: PistiRules,
  bonusText: strings({ en: () => import("./stats/en"), tr: () => import("./stats/tr") }),
  lesson,
  lessonText: strings({ en: () => import("./lesson/en"), tr: () => import("./lesson/tr") }),
} satisfies GamePages;
