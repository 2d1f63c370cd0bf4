export const words = {
  practice: "Med analysebrettet blir partiet øving, og det teller ikke i resultatene dine.",
  practiceYes: "Åpne brettet",
  linkFaults: {
    illegal: (move: number) => `Lenken har en feil i trekk ${move}, så partiet stopper der.`,
    "too-long": (_: number) => "Lenken har for mange trekk. Be om partiet som fil.",
  },

  tree: {
    name: "Trekk og varianter",
    empty: "Flytt for begge sider. Gå tilbake og prøv et annet trekk, så får du en variant.",
    variation: "Variant",
    keys: "Pil venstre og høyre går gjennom trekkene. Pil opp og ned bytter variant.",
    first: "Til start",
    last: "Til slutten",
  },

  notes: {
    open: "Kommenter, flytt opp eller slett",
    comment: "Kommentar",
    before: "Kommentar foran varianten",
    mark: "Vurdering",
    marks: {
      "!!": "Glimrende trekk",
      "!": "Godt trekk",
      "!?": "Interessant trekk",
      "?!": "Unøyaktighet",
      "?": "Feil",
      "??": "Bukk",
    },
    promote: "Flytt varianten opp",
    makeMain: "Gjør til hovedvariant",
    promoted: "Varianten er flyttet opp.",
    remove: "Slett herfra",
    removeQuestion: (move: string, later: number) =>
      `Vil du slette ${move}${later > 0 ? ` og ${later === 1 ? "trekket" : `de ${later} trekkene`} etter` : ""}?`,
    removed: "Slettet.",
    done: "Ferdig",
  },

  engine: {
    name: "Datamaskinens vurdering",
    off: "Slå på for å se vurdering og beste trekk",
    thinking: "Tenker …",
    over: "Her er partiet slutt",
    depth: (plies: number) => `dybde ${plies}`,
    level: "Jevnt",
    ahead: (side: string) => `${side} står best`,
    winning: (side: string) => `${side} står til vinst`,
    wins: (side: string) => `${side} vinner`,
    solved: (verdict: string) => `Løst: ${verdict}`,
    draw: "Uavgjort",
    retry: "Prøv igjen",
  },

  editor: {
    name: "Sett opp en stilling",
    help: "Velg en brikke, og trykk på rutene. Et nytt trykk tar den bort.",
    keys: "Piltastene flytter markøren, og Enter setter ut brikken du har valgt. 1 til 4 setter ut hvit brikke, hvit dam, svart brikke og svart dam, og Delete tømmer ruten.",
    tool: "Brikke å sette ut",
    erase: "ta bort",
    turn: "Hvem skal flytte",
    clear: "Tøm",
    reset: "Start",
    analyse: "Analyser",
    lightSquare: "Brikkene står bare på de mørke rutene.",
    flaws: {
      "too-many": (side: string, _: string) => `${side} kan ikke ha mer enn 12 brikker.`,
      uncrowned: (side: string, square: string) => `${side} brikke på ${square} har nådd siste rad, og må være dam.`,
      "no-pieces": (side: string, _: string) => `${side} må ha minst én brikke.`,
      blocked: (side: string, _: string) => `${side} skal flytte, men har ingen lovlige trekk.`,
    },
  },
};

export type AnalysisWords = typeof words;
