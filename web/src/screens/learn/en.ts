export default {
  title: (game: string) => `Learn ${game}`,
  start: "Start",
  leave: "Leave the tutorial",
  rules: "Read the rules",
  step: (now: number, of: number) => `Step ${now} of ${of}`,
  barred: "For now, make the move that is marked.",
  jump: "Jump ahead",
  jumpFirst: "Tap “Jump ahead” to go on.",
  done: "You’re ready",
  play: "Play a real game",
};
