import type en from "./en";

export default {
  youAreAway: "Senin yerine bilgisayar oynuyor.",
  youAreAwayHint: "Üst üste iki kez süren doldu.",
  youAreLate: "Üç gündür hamle yapmadın.",
  youAreLateHint: "Sen oynayana kadar diğerleri oyunu bitirebilir.",
  back: "Döndüm",
  hasLeft: (names) => `${names} masadan ayrıldı.`,
  gone: "ayrıldı",
  hasLeftHint: "Yerine bilgisayar oynuyor, beklemek yok.",
  partnerHasLeftHint: "Yerine bilgisayar oynuyor. Rakip galibiyeti alırsa oyun sana yazılmaz.",
  isLate: (name) => `${name} üç gündür hamle yapmadı.`,
  partnerIsLateHint: "Şimdi çekilirsen bu oyun senin hanene yazılmaz.",
  playOn: "Devam et",
  wait: "Bekle",
  claim: "Galibiyeti al",

  playedForYou: (made, all) => `${all} hamlenin ${made} tanesini senin yerine bilgisayar yaptı.`,
  playedFor: (name, made, all) =>
    `${all} hamlenin ${made} tanesini ${name} yerine bilgisayar yaptı.`,
  uncounted: "Ortağın ayrıldığı için bu oyun senin hanene yazılmadı. Serin bozulmadı.",

  comeToTable: "Masan hazır",
  clockRuns: "Sıra sende, süren işliyor",
  playingForYou: "Yerine bilgisayar oynuyor",
  toTable: "Dön",
  timeLeft: "Kalan süre",
  calledOffIn: "Herkes gelmezse oyun iptal edilir. Kalan süre:",
  mayLeaveFor: (time) =>
    `Bu sayfadan çıkabilirsin, sen yokken süre işlemez. Masa dolunca seni çağırırız; dönmek için ${time} vaktin olur.`,

  endedWithoutYou: "Sen yokken bitenler",
  gameWith: (game, names) => (names ? `${names} ile ${game}` : game),
  outcomes: { won: "Kazandın", drawn: "Berabere", lost: "Kaybettin" },
  noOutcome: "Hanene yazılmadı",
  calledOff: "Kartlar dağıtılmadan iptal edildi.",
  resigned: "Çekilmeyle bitti.",
  idle: "Dereceli oyundu ve çok uzun süre yarım kaldı.",
  claimedFromYou: "Sen yokken hükmen bitti.",
  claimed: "Bir oyuncu ayrıldığı için hükmen bitti.",
  turnsForYou: (many) => `Bilgisayar senin yerine ${many} hamle yaptı.`,
  dismiss: (game) => `Kapat: ${game}`,
} satisfies typeof en;
