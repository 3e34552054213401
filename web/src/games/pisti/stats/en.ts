export default {
  title: "Piştis",
  made: "Made",
  given: "Given away",
  givenIs:
    "You give one away when the next player makes a pişti on your lone card. A partner’s don’t count.",
};
