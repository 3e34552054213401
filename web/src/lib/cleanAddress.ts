/** Zero-width and direction marks, as they appear in an address. */
const INVISIBLE = /%E2%80%(8[B-F]|A[A-E])|%E2%81%A[0-9]|%EF%BB%BF|%C2%AD/gi;

/** One of our links, without the words and punctuation that a chat ran into its end. */
export const cleanAddress = (address: string): string =>
  address
    .replace(INVISIBLE, "")
    .replace(
      /^(\/g\/\w{20}(?:\/review|\/challenge|\/(?:replay|compare\/\w+)(?:\/\d+)?)?)[^?#]*/,
      "$1",
    )
    // The screens for an invitation and for a file read their own addresses.
    .replace(/^(?!\/j\/|\/open\/)([\w/]*(?:-\d\d-\d\d)?)[^?#]*/, "$1")
    .replace(/([?&]key=[0-9a-f]{24})[^&#]*/, "$1")
    .replace(/(#[\w-]+).*/, "$1");
