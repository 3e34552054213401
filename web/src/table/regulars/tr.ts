import type en from "./en";

export default {
  names: {
    ece: "Çırak Ece",
    nuri: "Dalgın Nuri",
    naz: "Falcı Naz",
    sami: "Berber Sami",
    eleni: "Terzi Eleni",
    riza: "Kaptan Rıza",
    cemil: "Saatçi Cemil",
    leman: "Hâkim Leman",
    asim: "Kahveci Asım",
  },
  person: (name) => `${name} (insan)`,
} satisfies typeof en;
