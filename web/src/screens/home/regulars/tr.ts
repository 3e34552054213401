import type en from "./en";

export default {
  title: "Müdavimler",
  all: "Hepsini bilgisayar oynatır",
  game: "Oyun",
  first: "Buradan başla",
  next: "Sıradaki rakibin",
  done: "En iyisini de yendin",
  play: (name) => `${name} ile oyna`,
  toGo: (wins) =>
    wins === 1 ? "İlerlemek için bir kez daha yen." : `İlerlemek için ${wins} kez yen.`,
  record: (won, lost, drawn) =>
    `${won} galibiyet, ${lost} yenilgi${drawn ? `, ${drawn} beraberlik` : ""}`,
  unplayed: "Henüz oynamadınız",
  about: {
    ece: "Çay taşır, iki sipariş arasında oynar.",
    nuri: "1974’ten beri sobanın yanı onundur.",
    naz: "Kahvede bakmadığı fincan kalmadı.",
    sami: "Her haberi ilk o duyar, ilk o anlatır.",
    eleni: "Ne ipliği ziyan eder ne kartı.",
    riza: "Kırk yıl vapur dümeni tuttu.",
    cemil: "Saat onarır, çıkan her kartı sayar.",
    leman: "Kürsüden emekli. Hiçbir şeyi unutmaz.",
  },
} satisfies typeof en;
