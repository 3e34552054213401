import type en from "./en";

export default {
  title: "Piştiler",
  made: "Yaptığın",
  given: "Verdiğin",
  givenIs:
    "Yer boşken attığın karta sıradaki oyuncu pişti yaparsa pişti vermiş olursun. Ortağınınkiler sayılmaz.",
} satisfies typeof en;
