import type { Points, Refusal } from "../../rules/index.ts";

const count = (n: number, one: string, many: string) => `${n} ${n === 1 ? one : many}`;
const pieces = (n: number) => count(n, "brikke", "brikker");
const strength = (n: number) => n.toFixed(1).replace(".", ",");

export const words = {
  lang: "nb",
  title: "Dam – spill gratis på nett",
  and: "og",
  or: "eller",
  sides: { white: "Hvit", black: "Svart" },
  you: "Du",
  computer: "Datamaskinen",
  strength,
  levels: { auto: "Tilpasset", 1: "Nybegynner", 2: "Lett", 3: "Middels", 4: "Sterk", 5: "Ekspert", 6: "Mester" },

  start: {
    heading: "Velg motstander",
    tagline: "Gratis, uten registrering",
    modes: {
      computer: "Mot datamaskinen",
      two: "2 spillere",
      friend: "Mot en venn",
      puzzle: "Dagens oppgave",
      learn: "Lær dam",
      analysis: "Analysebrett",
    },
    invitation: "Flytt en brikke for å begynne",
    invitationForBlack: "Trykk på brettet for å begynne",
    against: (level: string) => `Mot ${level}`,
    progress: (wins: number, best: number) => `${count(wins, "seier", "seire")}, rekord ${best}`,
    adapts: (n: number) => `styrke ${strength(n)}`,
    unbeaten: "ikke slått ennå",
    rules: "Regler",
    level: "Nivå",
    player: "Du spiller",
    back: "Tilbake til partiet",
  },

  actions: {
    newGame: "Nytt spill",
    undo: "Angre",
    resign: "Gi opp",
    rematch: "Omkamp",
    draw: "Tilby uavgjort",
    rescue: "Spill videre som øving",
    nextLevel: "Neste nivå",
    findOut: "Se hvorfor",
    backToReview: "Til analysen",
    myGames: "Mine partier",
    invite: "Mot en venn",
    puzzle: "Dagens oppgave",
    lessons: "Lær dam",
    hint: "Hint",
    review: "Analyse",
    analysis: "Utforsk",
    playOn: "Spill herfra",
    menu: "Meny",
  },

  status: {
    yourTurn: "Din tur",
    turn: { white: "Hvits tur", black: "Svarts tur" },
    thinking: "Datamaskinen tenker …",
    drawIn: (moves: number) => `Uavgjort om ${moves} trekk hvis ingen slår.`,
    atStart: "Startstillingen",
    afterMove: { white: (n: number) => `Etter hvits ${n}. trekk`, black: (n: number) => `Etter svarts ${n}. trekk` },
    resigning: "Du gir opp …",
    drawDeclined: "Datamaskinen vil spille videre.",
    badLink: "Lenken til partiet er ikke hel. Be om den på nytt.",
    undone: "Trekket er angret.",
    nowPractice: "Partiet er nå øving og teller ikke.",
    notSaved: "Nettleseren lagrer ikke partiet.",
    notLoaded: "Kunne ikke laste inn. Sjekk nettet, og last siden på nytt.",
    badFen: "Stillingen i lenken er ugyldig, så brettet står som vanlig.",
  },

  /** A headline, a detail, and another detail for when the browser does not save the game. */
  troubles: {
    offline: [
      "Du er frakoblet",
      "Partiet er tatt vare på og fortsetter når nettet er tilbake.",
      "Partiet fortsetter når nettet er tilbake, hvis du lar siden stå åpen.",
    ],
    unavailable: [
      "Får ikke kontakt",
      "Partiet er tatt vare på. Vi prøver igjen.",
      "Vi prøver igjen. La siden stå åpen.",
    ],
    "out-of-date": ["Brettet er oppdatert", "Partiet er spilt videre et annet sted."],
    "not-found": ["Partiet er utløpt på serveren", ""],
    "unreadable-game": ["Serveren får ikke åpnet partiet", ""],
    "no-engine": ["Datamaskinen får ikke startet", "Nettleseren kan ikke kjøre den."],
  },

  refusals: {
    "no-piece": "Velg en brikke med grønn ring",
    "not-yours": "Det er motstanderens brikke",
    "must-capture": "Du må slå",
    "must-go-on": "Du må slå videre med samme brikke",
    "ends-sooner": "Trekket stopper tidligere",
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
    byFile: "Resultatet står i filen.",
    youWon: "Du vant!",
    sums: {
      win: ({ total, base, pieces: n, each }: Points) => `Du får ${total} poeng: ${base} + ${pieces(n)} × ${each}.`,
      draw: ({ total }: Points) => `Du får ${total} poeng.`,
      loss: ({ total, pieces: n, each }: Points) =>
        `Du får ${total} poeng: ${count(n, "slått brikke", "slåtte brikker")} × ${each}.`,
    },
    record: "Ny rekord!",
    next: (n: number) => `Neste parti får styrke ${strength(n)}.`,
    notCounted: "Partiet teller ikke.",
  },

  playerBar: {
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
};

export type GameWords = typeof words;
