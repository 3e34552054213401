import { lazy } from "./lazy";

/** `<Qr text label />`. The encoder is fetched when a code is first drawn. */
export const Qr = lazy(() => import("./QrDrawing"));
