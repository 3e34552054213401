export default {
  offers: "Invitations",
  invites: "invites you",
  wantsRematch: "wants a rematch",
  accept: "Accept",
  decline: "Decline",
  later: "Later",
  atHome: (offer: string) => `${offer}. You can answer on the home screen.`,

  moreGames: "Also in progress",
  more: (count: number) => `${count} more`,
  moreYours: (count: number) => `${count} for you`,
  invited: "Invited",

  opponents: "People you’ve played",
  tally: (won: number, lost: number, drawn: number) =>
    `Won ${won}, lost ${lost}${drawn ? `, drew ${drawn}` : ""}`,
  partner: "Your partner",
  invite: "Invite",
  lastGame: "Your last game together",
  showAll: (count: number) => `Show all ${count}`,
  block: "Block",
  blockHint: "You are never paired with someone you block, or invited by them. They are not told.",
  blocked: (name: string) => `${name} is blocked. You can undo this in Settings.`,
};
