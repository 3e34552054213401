/** Stroked paths for `<Icon>`. */

const FACE = "M3 12a9 9 0 1018 0 9 9 0 10-18 0M9 9.5v.5M15 9.5v.5";

export const SMILE = `${FACE}M8 14c2 3 6 3 8 0`;
export const WINCE = `${FACE}M8 15.5q1-1.5 2 0t2 0 2 0 2 0`;
export const THUMB = "M7 11l4-8c3 0 3 3 2 6h5q2.5 0 2 2.5L18.5 18q-.5 2-2.5 2H3v-9h4v9";
export const SPARK = "M11 4q1 8 8 9-7 1-8 8-1-7-8-8 7-1 8-9M19 3v4M17 5h4";
export const HEART = "M12 20C3 14 2 9 5 6c2-2 6-1 7 2 1-3 5-4 7-2 3 3 2 8-7 14";
export const TEA =
  "M7 2.5h10c0 4-2 5-2 7.5s2 3.5 2 5.5q0 3-3.5 3h-3q-3.5 0-3.5-3c0-2 2-3 2-5.5s-2-3.5-2-7.5M3 19q3 3 9 3t9-3";
export const PERSON = "M8 8a4 4 0 108 0 4 4 0 10-8 0M4 21c0-8 16-8 16 0";
export const PLUS = "M12 6v12M6 12h12";
export const SPEECH =
  "M6 4h12q3 0 3 3v7q0 3-3 3h-6l-5 4v-4H6q-3 0-3-3V7q0-3 3-3M8 10.5h0M12 10.5h0M16 10.5h0";
export const EYE = "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 106 0 3 3 0 10-6 0";
