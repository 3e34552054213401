import type en from "./en";

export default {
  offers: "Davetler",
  invites: "seni çağırıyor",
  wantsRematch: "rövanş istiyor",
  accept: "Kabul et",
  decline: "Reddet",
  later: "Sonra",
  atHome: (offer) => `${offer}. Ana sayfadan yanıt verebilirsin.`,

  moreGames: "Süren diğer oyunlar",
  more: (count) => `+${count} oyun`,
  moreYours: (count) => `Sende: ${count}`,
  invited: "Davet edildi",

  opponents: "Oynadığın kişiler",
  tally: (won, lost, drawn) =>
    `${won} galibiyet, ${lost} yenilgi${drawn ? `, ${drawn} beraberlik` : ""}`,
  partner: "Ortağın",
  invite: "Davet et",
  lastGame: "Son oyununuz",
  showAll: (count) => `Hepsini göster (${count})`,
  block: "Engelle",
  blockHint: "Engellediğin kişiyle eşleşmezsin, seni davet de edemez. Ona haber verilmez.",
  blocked: (name) => `${name} engellendi. Ayarlar’dan geri alabilirsin.`,
} satisfies typeof en;
