import { NUMBERS, pieces } from "./counting.ts";

export const words = {
  waiting: "Går gjennom partiet …",
  graph: "Hvem som sto best",
  level: "Det står jevnt.",
  ahead: (side: string) => `${side} står best.`,
  winning: (side: string) => `${side} er i ferd med å vinne.`,
  marked: (kind: string, move: string, who?: string) => `${kind}: ${who ? `${who} spilte ` : ""}${move}.`,
  turnedHere: "Her snudde partiet.",
  played: (move: string, who: string) => `${who} spilte ${move}.`,
  good: (move: string) => `${move} er et godt trekk.`,
  find: (move: string) => `${move} er et flott trekk! Ingen andre var like gode.`,
  forced: (move: string) => `${move} var eneste lovlige trekk.`,
  better: (move: string) => `Bedre var ${move}.`,
  notReviewed: "Ikke vurdert",
  pastDraw: "Etter 40 trekk hver uten slag er det uavgjort her.",
  reasons: {
    givesAway: (lost: number, won: number, isKing: boolean) =>
      `Det gir bort ${isKing ? "en dam" : pieces(lost)}${won > 0 ? ` for ${NUMBERS[won] ?? won}` : ""}`,
    leaves: (square: string) => `Det redder ikke brikken på ${square}`,
    how: (what: string, who: string, first: string, later?: string) =>
      `${what}: ${who} kan ${first}${later ? `, og senere ${later}` : ""}.`,
    jumps: (path: string) => `hoppe ${path}`,
    steps: (path: string) => `flytte ${path}`,
    allowsKing: (who: string, square: string) => `Det åpner veien: ${who} kan få dam på ${square}.`,
    missesGain: (n: number) => `Her gikk det an å vinne ${pieces(n)}.`,
    missesWin: "Her gikk det an å vinne partiet.",
    losesEnding: (who: string) => `Nå kan ikke partiet reddes. ${who} vinner med riktig spill.`,
    lessLead: "Det gir fra seg mye av fordelen.",
    harder: "Det gjør stillingen vanskeligere.",
    reply: (who: string, move: string) => `${who} kan svare med ${move}.`,
  },
  tips: {
    together: "Tips: Hold brikkene samlet, så ruten bak er opptatt.",
    backRow: "Tips: Ikke tøm bakerste rad for tidlig.",
    look: "Tips: Se deg for før hvert trekk. Kan brikken slås der den lander?",
  },
  show: { punishment: "Se hva som skjer", better: "Se bedre trekk" },
  accuracy: (first: string, second: string) => `Presisjon: ${first} · ${second}`,
  score: (who: string, accuracy: number, mistakes: number) => `${who} ${accuracy}\u00a0% (${mistakes}\u00a0feil)`,
  bestMove: (who: string, move: string) => `${who} fant et flott trekk: ${move}.`,
  turningPoint: (number: number, who: string, move: string) =>
    `Partiet snudde i trekk ${number}. ${who} spilte ${move}.`,
  resignedEarly: (who: string, wasBetter: boolean) =>
    `${who} ga opp, men ${wasBetter ? "sto best" : "stillingen var jevn"}. Partiet var ikke tapt.`,
  lostEarly: (who: string, wasBetter: boolean) =>
    `${who} tapte, men ${wasBetter ? "sto best" : "stillingen var jevn"} da partiet sluttet.`,
  noSingleMove: "Partiet ble ikke tapt på ett enkelt trekk.",
  undecided: "Ingen feil avgjorde partiet.",

  drill: {
    task: (number: number, total: number) => `Feil ${number} av ${total}`,
    question: (who: string, move: string) => `${who} spilte ${move}. Finn et bedre trekk på brettet.`,
    right: (move: string) => `Riktig! ${move} er et godt trekk.`,
    asPlayed: "Det var trekket fra partiet.",
    tryAnother: "Prøv et annet.",
    taken: (path: string) => `Nei, da slår motstanderen ${path}. Prøv igjen.`,
    notEnough: "Det finnes noe bedre. Prøv igjen.",
    outcome: (found: number, total: number) => `Du fant ${found} av ${total}`,
    farewell: "Se etter de samme fellene i neste parti.",
  },
};

export type ReviewWords = typeof words;
