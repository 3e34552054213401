export default {
  open: "Block…",
  title: "Block a player",
  effect:
    "You are never paired with somebody you block, and they can’t invite you. They are not told.",
  gameGoesOn: "This game goes on, without their reactions.",
  block: "Block",
  unblock: "Unblock",
  blocked: "Blocked",
  listTitle: "Blocked players",
  none: "You have blocked nobody. You can do so from a game’s menu or its result.",
};
