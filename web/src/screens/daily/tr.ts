import type en from "./en";

export default {
  title: "Günün eli",
  game: "Oyun",
  pitch: "Herkese aynı kartlar, karşında Usta. Tek hakkın var, ipucu yok.",
  calendar: "Takvim",
  calendarAt: (day) => `${day} · Takvim`,
  beFirst: "Henüz bitiren yok",
  finishedBy: (many) => `${many} kişi bitirdi`,
  begin: "Başla",
  playToday: "Günün elini oyna",
  resume: "Devam et",
  result: "Sonuç",
  stillOpen: "Bu ele başladın. Ne zaman bitirirsen bitir, başladığın güne yazılır.",
  missed: "Bu gün geride kaldı. Kartlarını yine de oynayabilirsin ama sıralamaya girmez.",
  notYet: "Bu el mühürlendi, yarın açılacak.",
  practise: "Bu elle alıştırma yap",
  practiceHint: "Alıştırma sıralamaya da seriye de sayılmaz.",
  nextAt: (time) => `Sıradaki el: ${time}.`,
  nextToday: (time) => `Sıradaki el: bugün ${time}.`,
  secondTry: "Sayılan oyun o değil",
  secondTryHint: "Bağladığın iki cihaz da bu ele başlamıştı. O oyunu Usta’yla karşılaştır.",
  seals: "Mühürler",
  sealsHint:
    "Bu desteyi sen kesmezsin. Onun yerine her günün mührü bir gün önceden yayımlanır, oyunun da o mühre göre denetlenir.",
  fairness: "Bu neyi kanıtlar?",

  you: "Sen",
  par: "Usta",
  parIs: "Usta da senin kartlarınla oynadı.",
  parComing: "Usta senin kartlarını oynuyor…",
  againstPar: (lead) =>
    lead
      ? `Usta’nın ${Math.abs(lead)} puan ${lead > 0 ? "önünde" : "gerisinde"}`
      : "Usta’yla başa baş",
  unfinished: "Henüz bitmedi",
  resigned: "Çekildi",
  ownResigned: "Çekildin",
  youResigned: "Oyunu yarıda bıraktın",
  everyone: "Kim kaç fark yaptı?",
  thatDay: "O günün sonuçları",
  rank: (rank, of) => `${of} kişi içinde ${rank}. sırada`,
  alone: (today) =>
    today
      ? "İlk bitiren sensin; şimdilik rakibin Usta."
      : "Bu eli senden başka bitiren olmadı; rakibin Usta.",
  unranked: "Botların oyunları sıralamaya girmez.",
  chart: "Her çubuk, o farkla bitirenleri gösterir.",
  players: (many) => `${many} kişi`,
  othersResigned: (many) => `${many} kişi çekildi; çekilen son sırada yer alır.`,
  share: "Sonucu paylaş",
  shareTitle: (game, day) => `🃏 Deste’de günün eli: ${game}, ${day}`,
  copied: "Kopyalandı. İstediğin yere yapıştır.",
  notCopied: "Bu tarayıcı kopyalamaya izin vermiyor.",
  earlierMonth: "Önceki ay",
  laterMonth: "Sonraki ay",
  calendarHint:
    "Oynadığın günlerde Usta’yla arandaki fark yazar. Alıştırma yapmak için geçmiş bir güne dokun.",

  sideBySide: "Yan yana",
  watchExpert: "Usta senin kartlarını nasıl oynadı?",
  watchRival: "Diğer oyunu izle",
  fromMove: (move) => `İlk ayrıldığınız yerden, ${move}. hamleden izle`,
  sameMoves: "Tıpatıp aynı hamleleri yaptınız",
  against: (lead) =>
    lead ? `${Math.abs(lead)} puan ${lead > 0 ? "öndesin" : "geridesin"}` : "Başa başsınız",
  theyResigned: "Rakibin çekildi",
  bothResigned: "İkiniz de çekildiniz",
  youHinted: "Sen ipucu aldın.",
  theyHinted: "Rakibin ipucu aldı.",
  standIn: "İlk oyunda sunucu yeni açıldığı için bazı hamleleri daha basit bir bilgisayar yaptı.",
  turnByTurn: "Hamle hamle",
  turnsHint:
    "Oynanan kart ve o turun sonundaki skor: tur kazandırdıysa yeşil, kaybettirdiyse kırmızı. İlk ayrıldığınız hamle sarıyla işaretli.",
  move: "Hamle",
  firstDifference: "İlk ayrıldığınız hamle",
  skipped: "pas",
  covering: (card) => `${card} üstüne`,
  coversHint: "Küçük kart, üstüne oynanan karttır.",

  challenge: "Skorumu geç",
  challengeHint: "Arkadaşın, dilediği zaman senin kartlarınla aynı bilgisayara karşı oynar.",
  invitation: (game) => `Aynı kartlarla ${game} skorumu geçebilir misin?`,
  linkTerms: (name) =>
    `Bağlantıyı alan herkes o oyundaki adını (${name}) ve skorunu, oynadıktan sonra da hamlelerini görür. Bağlantı geri alınamaz.`,
  whoTookIt: "Bu kartları oynayanlar",
  nobodyYet: "Henüz kimse oynamadı. Bitiren olunca ana sayfada görürsün.",
  playedYourCards: "Kartlarını oynayanlar",
  morePlayers: (many) => `${many} kişi daha`,
  dismiss: "Gizle",
  stillPlaying: "Hâlâ oynuyor",
  canYou: "Daha iyisini yapabilir misin?",
  ownChallenge: "Bu senin meydan okuman",
  computerAt: (level) => `Bilgisayar: ${level}`,
  challengePitch: "Aynı yerde, aynı kartlarla, aynı bilgisayara karşı oynarsın. Tek hakkın var.",
  noHints: "İpucu yok.",
  hintsAllowed: "İlk oyunda ipucu alındığı için sen de alabilirsin.",
  challengeTerms:
    "Oyun bitince ikiniz de iki oyunu yan yana görürsünüz. Bu desteyi sen kesmezsin; oyun serine de sayılmaz.",
  accept: "Bu kartlarla oyna",

  statsTitle: "Usta’ya göre",
  daysPlayed: "Günün eli",
  daysAtPar: "Usta kadar iyi",
  average: "Ortalama",
  statsHint: (days) =>
    `Oynadığın son günlerde (en çok ${days}), aynı kartları oynayan Usta’yla arandaki fark. Çekildiğin oyunlar sayılmaz.`,
} satisfies typeof en;
