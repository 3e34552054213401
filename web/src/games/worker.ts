/** Gets a view and a seed, and never the deck. */

import { choose } from "../domain/engines";

self.onmessage = ({ data, ports }: MessageEvent<Parameters<typeof choose>>) =>
  ports[0].postMessage(choose(...data));
