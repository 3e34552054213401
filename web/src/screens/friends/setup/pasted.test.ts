import { expect, test } from "vitest";
import pasted from "../../../../../tests/vectors/pasted-invites.json?raw";
import { inviteIn } from "./pasted";

test.each(JSON.parse(pasted) as string[])("the code is found in %j", (text) => {
  expect(inviteIn(text).toUpperCase()).toBe("7KQ2M9XA");
  expect(inviteIn(encodeURI(text)).toUpperCase()).toBe("7KQ2M9XA");
});
