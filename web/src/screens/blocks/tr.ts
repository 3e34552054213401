import type en from "./en";

export default {
  open: "Engelle…",
  title: "Oyuncu engelle",
  effect: "Engellediğin kişiyle bir daha eşleşmezsin, seni davet de edemez. Bundan haberi olmaz.",
  gameGoesOn: "Bu oyun sürer, ama onun tepkilerini görmezsin.",
  block: "Engelle",
  unblock: "Engeli kaldır",
  blocked: "Engellendi",
  listTitle: "Engellenen oyuncular",
  none: "Kimseyi engellemedin. Oyunun menüsünden ya da sonuç ekranından engelleyebilirsin.",
} satisfies typeof en;
