/** Stroked paths for `<Icon>`. */

export const FIRST = "M7 5v14M18 5l-7 7 7 7";
export const LAST = "M17 5v14M6 5l7 7-7 7";
export const LIST = "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1";
export const EYE = "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12M9 12a3 3 0 106 0 3 3 0 10-6 0";
export const FOLDER = "M3 19V5h6l2 3h10v11z";
export const LINK = "M9 15l6-6M11 6l1-1a4.9 4.9 0 017 7l-1 1M13 18l-1 1a4.9 4.9 0 01-7-7l1-1";
export const GRID = "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14";
export const MORE = "M12 5v.5M12 11.75v.5M12 18.5v.5";
export const DASH = "M7 12h10";
export const QUESTION = "M3 12a9 9 0 1018 0 9 9 0 10-18 0M9.5 10a2.5 2.5 0 114 2L12 13.5M12 17v.1";
export const HALF = "M3 12a9 9 0 1018 0 9 9 0 10-18 0M12 3v18M12 8h8M12 12h9M12 16h8";
