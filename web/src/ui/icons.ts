/** Stroked paths for `<Icon>`, one export each so that a build holds only those in use. */

export const BACK = "M15 5l-7 7 7 7";
export const NEXT = "M9 5l7 7-7 7";
export const CLOSE = "M6 6l12 12M18 6L6 18";
export const CHECK = "M5 13l4.5 4.5L19 7";
export const MENU = "M4 7h16M4 12h16M4 17h16";
export const PLAY = "M8 5v14l11-7z";
export const PAUSE = "M9 5v14M15 5v14";
export const HOME = "M4 11l8-7 8 7v9h-5v-6H9v6H4z";
export const SLIDERS =
  "M4 7h8m4 0h4M4 17h4m4 0h8M12 7a2 2 0 104 0 2 2 0 10-4 0M8 17a2 2 0 104 0 2 2 0 10-4 0";
export const GEAR =
  "M12 2l3 3h4v4l3 3-3 3v4h-4l-3 3-3-3H5v-4l-3-3 3-3V5h4zM9 12a3 3 0 106 0 3 3 0 10-6 0";
export const CHART = "M5 20v-7M12 20V5M19 20V9";
export const CLOCK = "M3 12a9 9 0 1018 0 9 9 0 10-18 0M12 7v5l3 2";
export const BOOK = "M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13";
export const PEOPLE =
  "M6 8a3 3 0 106 0 3 3 0 10-6 0M3 20c0-7 12-7 12 0M16 5c3 1 3 5 0 6M18 15c2 1 3 3 3 5";
export const SHIELD = "M12 3l8 3v5c0 5-3 8-8 10-5-2-8-5-8-10V6zM9 12l2 2 4-4";
export const PHONE = "M8 3h8q2 0 2 2v14q0 2-2 2H8q-2 0-2-2V5q0-2 2-2M11 18h2";
export const SHARE = "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3";
export const DOWNLOAD = "M12 4v11M7 11l5 5 5-5M5 20h14";
export const COPY = "M9 9h11v11H9zM5 15H4V4h11v1";
export const KEY = "M3 16a4 4 0 108 0 4 4 0 10-8 0M10 13l9-9M16 7l3 3";
export const BULB = "M9 17c0-3-3-4-3-8a6 6 0 1112 0c0 4-3 5-3 8zM10 21h4";
export const FLAG = "M5 21V4h13l-3 4 3 4H5";
export const AGAIN = "M19 9a7.5 7.5 0 1 0 .5 5M20 4v5h-5";
export const WARNING = "M12 4l9 16H3zM12 10v4M12 17v.1";
export const OFFLINE = "M4 4l16 16M16 18H7a4 4 0 01-1-8M10 6c4-1 7 1 8 5 3 1 4 4 2 6";
