import { strings } from "../i18n/strings";

export const t = strings({ en: () => import("./en"), tr: () => import("./tr") });
