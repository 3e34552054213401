export default {
  /** Each ends with the given name, which stands alone where there is little room. */
  names: {
    ece: "Young Ece",
    nuri: "Sleepy Nuri",
    naz: "Madam Naz",
    sami: "Barber Sami",
    eleni: "Tailor Eleni",
    riza: "Captain Rıza",
    cemil: "Old Cemil",
    leman: "Judge Leman",
    asim: "Uncle Asım",
  },
  person: (name: string) => `${name} (person)`,
};
