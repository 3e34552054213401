import { expect, test } from "vitest";
import { isInAppBrowser } from "./inAppBrowser";

const IOS = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15";

test.each([
  [`${IOS} Version/17.4 Mobile/15E148 Safari/604.1`, false],
  [`${IOS} CriOS/123.0 Mobile/15E148 Safari/604.1`, false],
  ["Mozilla/5.0 (Linux; Android 10; K) Chrome/123.0 Mobile Safari/537.36", false],
  [`${IOS} Mobile/15E148`, true],
  [`${IOS} Mobile/15E148 Instagram 325.0`, true],
  [`${IOS} GSA/310.0 Mobile/15E148 Safari/604.1`, true],
  ["Mozilla/5.0 (Linux; Android 13; K; wv) Chrome/123.0 Mobile Safari/537.36", true],
])("%s is inside another app: %s", (agent, inside) => {
  expect(isInAppBrowser(agent)).toBe(inside);
});
