/** Other games, by the first word of the name that the server gives them. */
const OTHER_GAMES: Record<string, string> = {
  another: "trolig et annet spill, eller en annen nummerering av rutene",
  chess: "sjakk",
  international: "internasjonal dam (10×10)",
  Italian: "italiensk dam",
  pool: "pool checkers",
  Spanish: "spansk dam",
  Russian: "russisk dam",
  Brazilian: "brasiliansk dam",
  Canadian: "kanadisk dam",
  Portuguese: "portugisisk dam",
  Czech: "tsjekkisk dam",
  Turkish: "tyrkisk dam",
  Thai: "thailandsk dam",
  Frisian: "frisisk dam",
  Spantsiretti: "Spantsiretti-dam",
};
const otherGame = (name: string) => OTHER_GAMES[name.replace(/ .*/, "")] ?? name.replace("game type", "spilltype");

export const words = {
  paste: "Lim inn et parti (PDN) eller en stilling (FEN)",
  read: "Åpne",
  openFile: "Velg en fil",
  search: "Søk etter navn, turnering eller år",
  waiting: "Leser …",
  empty: "Her er det ingenting å lese. Lim inn et parti, eller velg en fil.",
  tooLarge: "Filen er for stor. Grensen er 1 MB og 1000 partier.",
  found: (games: number, unread: number) =>
    `Fant ${games} partier.${unread > 0 ? ` ${unread} av dem kan ikke leses.` : ""}`,
  game: (number: number) => `Parti ${number}`,
  colours: "Den som begynner, heter Black i filen og er Hvit her.",
  notesOmitted: "Filen er så stor at kommentarene til dette partiet ikke kom med.",
  atLine: (line: number) => `Linje ${line}`,
  atMove: (line: number, move: number, text: string) => `Linje ${line}, trekk ${move} («${text}»)`,
  otherGame: (name: string) => `Dette er ${otherGame(name)}. Bare engelsk dam kan åpnes.`,
  causes: {
    "illegal-move": "Trekket er ikke lovlig.",
    "capture-required": "Her må det slås.",
    "capture-incomplete": "Brikken må slå videre.",
    "ambiguous-move": "Slaget kan gå flere veier. Skriv alle rutene.",
    "not-a-move": "Dette er ikke et trekk. Kommentarer skal stå i {krøllparenteser}.",
    "bad-tag": "En opplysning i hakeparentes er ikke avsluttet.",
    "bad-fen": "Stillingen (FEN) er ugyldig.",
    unbalanced: "En kommentar eller variant mangler en parentes.",
    "too-large": "Partiet er for stort.",
    "not-text": "Dette er ikke en tekstfil. Pakk den ut, eller lagre den som ren tekst.",
    "no-game": "Fant verken et parti eller en stilling.",
  },
};

export type ImportWords = typeof words;
