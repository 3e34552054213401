import { strings } from "../../../lib/i18n/strings";

export const t = strings({ en: () => import("./en"), tr: () => import("./tr") });
