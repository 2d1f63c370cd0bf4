import type { Trouble } from "../game/events.ts";
import type { Points, Refusal } from "../rules/index.ts";

const count = (n: number, one: string, many: string) => `${n} ${n === 1 ? one : many}`;
const pieces = (n: number) => count(n, "brikke", "brikker");

/** Other games, by the first word of the name that the server gives them. */
const OTHER_GAMES: Record<string, string> = {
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

export const nb = {
  title: "Dam – spill gratis på nett",
  and: "og",
  or: "eller",
  sides: { white: "Hvit", black: "Svart" },
  you: "Du",
  computer: "Datamaskinen",
  levels: { 1: "Nybegynner", 2: "Lett", 3: "Middels", 4: "Sterk", 5: "Ekspert", 6: "Mester" },

  start: {
    heading: "Velg motstander",
    modes: { computer: "Mot datamaskinen", two: "2 spillere" },
    level: "Nivå",
    player: "Du spiller",
    resume: { computer: "Fortsett partiet mot maskinen", two: "Fortsett partiet for to" },
    back: "Tilbake til partiet",
  },

  actions: {
    newGame: "Nytt spill",
    undo: "Angre",
    resign: "Gi opp",
    rematch: "Omkamp",
    flip: "Snu brettet",
    draw: "Tilby uavgjort",
    opponent: "Bytt motstander",
    rescue: "Spill videre som øving",
    hint: "Hint",
    review: "Analyse",
    nextFault: "Neste feil",
    tryAgain: "Prøv igjen herfra",
    playOn: "Spill herfra",
    exportGame: "Del partiet",
    importGame: "Åpne et parti",
    menu: "Meny",
    close: "Lukk",
    cancel: "Avbryt",
  },

  questions: {
    abandon: "Vil du starte på nytt? Partiet som er i gang, blir borte.",
    abandonYes: "Start på nytt",
    resign: "Vil du gi opp partiet?",
    sideResigns: (side: string) => `Gir ${side} opp partiet?`,
    resignYes: "Ja, gi opp",
    draw: "Er dere enige om uavgjort?",
    drawYes: "Ja, uavgjort",
  },

  status: {
    yourTurn: "Din tur",
    turn: { white: "Hvits tur", black: "Svarts tur" },
    thinking: "Datamaskinen tenker …",
    drawIn: (moves: number) => `Uavgjort om ${moves} trekk hvis ingen slår.`,
    atStart: "Startstillingen",
    afterMove: { white: (n: number) => `Etter hvits ${n}. trekk`, black: (n: number) => `Etter svarts ${n}. trekk` },
    undone: "Trekket er angret.",
    notLoaded: "Fikk ikke hentet denne delen. Sjekk nettet, og last siden på nytt.",
    badFen: "Stillingen i lenken er ugyldig, så brettet står som vanlig.",
  },

  troubles: {
    offline: ["Du er frakoblet", "Partiet er tatt vare på og fortsetter når nettet er tilbake."],
    unavailable: ["Får ikke kontakt", "Partiet er tatt vare på. Vi prøver igjen."],
    "out-of-date": ["Partiet er oppdatert", "Det var spilt videre et annet sted."],
    "not-found": ["Partiet er utløpt på serveren", ""],
    "unreadable-game": ["Serveren får ikke åpnet partiet", ""],
  } satisfies Record<Trouble, [headline: string, detail: string]>,

  refusals: {
    "no-piece": "Velg en brikke med grønn ring",
    "not-yours": "Det er motstanderens brikke",
    "must-capture": "Du må slå",
    "must-go-on": "Du må slå videre med samme brikke",
    "ends-sooner": "Trekket slutter før det",
    "choose-route": "Flere veier fører dit. Velg ett hopp om gangen",
    stuck: "Den brikken kan ikke flytte nå",
    occupied: "Ruten er opptatt",
    "diagonal-only": "Brikkene går bare på skrå",
    "forward-only": "Bare en dam kan gå bakover",
    "captures-forward-only": "Bare en dam kan slå bakover",
    "one-step": "En brikke går bare én rute",
    "king-one-step": "En dam går bare én rute om gangen",
    "own-piece": "Du kan ikke hoppe over egne brikker",
  } satisfies Record<Refusal, string>,

  result: {
    won: (who: string) => `${who} vant`,
    draw: "Uavgjort",
    reasons: {
      "no-pieces": (loser: string) => `${loser} har ingen brikker igjen.`,
      blocked: (loser: string) => `${loser} kan ikke flytte.`,
      resigned: (loser: string) => `${loser} ga opp.`,
      "forty-moves": (_: string) => "40 trekk hver uten slag.",
      agreed: (_: string) => "Dere ble enige.",
    },
    wonPoints: (total: number) => `Du vant! ${total} poeng`,
    forWin: ({ base, pieces: n, each }: Points) => `${base} + ${pieces(n)} × ${each}.`,
    forDraw: ({ total }: Points) => `Du får ${total} poeng.`,
    forLoss: ({ total, pieces: n, each }: Points) =>
      `Du får ${total} poeng: ${count(n, "slått brikke", "slåtte brikker")} × ${each}.`,
    record: "Ny rekord!",
  },

  seat: {
    practice: "Øving",
    tally: (wins: number, draws: number) => count(wins, "seier", "seire") + (draws > 0 ? `, ${draws} uavgjort` : ""),
    captured: (n: number) => `Har slått ${pieces(n)}`,
  },

  board: {
    name: "Dambrett",
    kinds: {
      white: { man: "hvit brikke", king: "hvit dam" },
      black: { man: "svart brikke", king: "svart dam" },
    },
    empty: "tom",
    light: "lys rute",
    states: { selected: "valgt", movable: "kan flyttes", target: "kan flytte hit", jumped: "slått" },
    keys: "Piltastene flytter markøren, Enter eller mellomrom velger, og Escape avbryter. Du kan også skrive trekket. L leser siste trekk, M mulige trekk og P brikkene.",
    typeMove: "Skriv et trekk",
    typeHint: "Skriv trekk: c3-d4",
    unreadable: "Skriv trekket som c3-d4 eller 11-15",
  },

  speech: {
    path: (from: string, hops: string[]) => `fra ${from} til ${hops.join(", videre til ")}`,
    step: (who: string, path: string) => `${who} flyttet ${path}.`,
    capture: (who: string, path: string, taken: string) => `${who} hoppet ${path} og slo ${taken}.`,
    crowned: "Brikken ble dam.",
    selected: (square: string, targets: string) => `${square} er valgt. Kan gå til ${targets}.`,
    deselected: "Ingen brikke er valgt.",
    noLastMove: "Ingen trekk er gjort.",
    choices: (moves: string) => `Mulige trekk: ${moves}.`,
    noChoices: "Du kan ikke flytte nå.",
    men: (squares: string) => `brikker på ${squares}`,
    kings: (squares: string) => `dam på ${squares}`,
    noPieces: "ingen brikker",
  },

  moveList: { name: "Trekkliste", empty: "Ingen trekk ennå", back: "Forrige trekk", forward: "Neste trekk" },

  analysis: {
    offline: "Dette krever nett, og du er frakoblet.",
    unavailable: "Serveren svarer ikke. Prøv igjen om litt.",
    off: "Serveren tilbyr ikke dette nå.",
  },

  hint: { waiting: "Ser etter et godt trekk …", move: (path: string) => `Hint: Flytt ${path}.` },

  coach: {
    name: "Treneren",
    warning: (path: string) => `Pass på! Da slår motstanderen ${path}, og det taper du på.`,
    rethink: "Tenk om igjen",
    insist: "Flytt likevel",
  },

  review: {
    waiting: "Går gjennom partiet …",
    graph: "Hvem som sto best",
    level: "Det står jevnt.",
    ahead: (side: string) => `${side} står best.`,
    winning: (side: string) => `${side} står til vinst.`,
    faults: { inaccuracy: "Unøyaktighet", mistake: "Feil", blunder: "Bukk" },
    fault: (kind: string, move: string, better: string) => `${kind}: ${move}. Bedre var ${better}.`,
    good: (move: string) => `${move} er et godt trekk.`,
    forced: (move: string) => `${move} var eneste trekk.`,
    pastDraw: "Ikke vurdert: Etter 40 trekk uten slag er det uavgjort her.",
    turningPoint: (number: number, who: string, move: string, better: string) =>
      `Partiet snudde i trekk ${number}: ${who} spilte ${move} i stedet for ${better}.`,
    noTurningPoint: "Ingen store feil ble gjort i dette partiet.",
  },

  export: {
    player: "Spiller",
    pdn: "Partiet som PDN",
    download: "Last ned",
    copyPdn: "Kopier partiet",
    link: "Lenke til stillingen på brettet",
    copyLink: "Kopier lenken",
    copiedPdn: "Partiet er kopiert.",
    copiedLink: "Lenken er kopiert.",
    copyByHand: "Nettleseren lar oss ikke kopiere. Teksten er merket, så du kan kopiere den selv.",
    downloading: "Kommer det ingen fil, kan du kopiere teksten i stedet.",
  },

  import: {
    paste: "Lim inn et parti (PDN) eller en stilling (FEN)",
    read: "Les teksten",
    openFile: "Velg en fil",
    waiting: "Leser …",
    empty: "Her er det ingenting å lese. Lim inn et parti, eller velg en fil.",
    tooLarge: "Filen er for stor. Grensen er 1 MB og 1000 partier.",
    found: (games: number, unread: number) =>
      `Fant ${games} partier.${unread > 0 ? ` ${unread} av dem kan ikke leses.` : ""}`,
    game: (number: number) => `Parti ${number}`,
    length: (moves: number) => `${moves} trekk`,
    colours: "Den som begynner, heter Black i filen og er Hvit her.",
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
  },

  menu: {
    settings: "Innstillinger",
    lang: "Språk",
    theme: "Utseende",
    themes: { auto: "Som enheten", light: "Lyst", dark: "Mørkt" },
    captions: "Merk rutene",
    captionKinds: { none: "Nei", names: "Navn (c3)", numbers: "Nummer (11)" },
    coach: "Trener som advarer mot tabber",
    sound: "Lyd",
    turnBoard: "Snu brettet for hvert trekk",
    records: "Dine resultater",
    columns: { wins: "Seier", draws: "Uavgjort", losses: "Tap", best: "Rekord" },
    keyboard: "Tastatur",
  },
};

export type Words = typeof nb;
