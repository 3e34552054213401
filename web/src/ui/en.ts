export default {
  levels: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" },
  formerPlayer: "a former player",
  back: "Back",
  close: "Close",
  cancel: "Cancel",
  home: "Home",
  retry: "Try again",
  loading: "Loading…",
  unreachable: "The server can’t be reached. Check your connection.",
  shuffling: "Shuffling…",
  notFound: "Page not found",
  notFoundText: "This card isn’t in the deck. Check the address.",
};
