import type en from "./en";

export default {
  storage: {
    full: {
      title: "Bu cihazın depolama alanı dolu.",
      text: "Çevrimiçi oyun sürer. Yer açmazsan çevrimdışı oyunlar ve gönderilmemiş hamleler Deste kapanınca kaybolur.",
    },
    blocked: {
      title: "Bu tarayıcıda depolama engellenmiş.",
      text: "Çevrimiçi oyun sürer. Site verilerine izin vermezsen çevrimdışı oyunlar ve gönderilmemiş hamleler Deste kapanınca kaybolur.",
    },
    damaged: {
      title: "Bu tarayıcıdaki kayıtlar bozulmuş.",
      text: "Buraya kaydedilenlerin bir kısmı okunamıyor. Çevrimiçi oyun sürer, sunucudaki oyunların da güvende.",
    },
  },
  forgotten: "Sunucu bu cihazı artık tanımıyor.",
  forgottenText:
    "Burada kayıtlı oyunlar duruyor. Oyuncuna yeniden bağlan ya da yeni bir oyuncu olarak devam et.",
  haveKey: "Kod ya da anahtar gir",
  startAsNew: "Devam et",
  refused: (game) => `Sunucu çevrimdışı bir ${game} oyununu reddetti.`,
  refusedAt: (seq) => `Kaydı ${seq}. adımda kurallara uymuyor.`,
  refusedWhole: "Kaydı denetimden geçemedi.",
  staysHere: "Oyun bu cihazda kalacak.",
  seeGame: "Oyunu gör",
} satisfies typeof en;
