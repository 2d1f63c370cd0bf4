export const device = {
  playOffline: "Spill uten nett",
  offer: (size: string) => `Henter ${size}, så datamaskinen kan spille selv om nettet er borte.`,
  fetching: (size: string) => `Henter motoren (${size}) …`,
  kept: "Klart. Datamaskinen spiller nå også uten nett.",
  notKept: "Klart, men bare mens siden står åpen. Nettleseren har ikke lagret alt.",
  percent: (n: number) => `${n}\u00a0%`,
  failures: {
    network: "Kunne ikke hente motoren. Sjekk nettet.",
    browser: "Nettleseren kan ikke kjøre motoren. WebAssembly kan være sperret, eller minnet fullt.",
    stopped: "Motoren ble stoppet.",
  },
};
