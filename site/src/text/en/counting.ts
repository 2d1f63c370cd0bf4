export const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

export const NUMBERS = ["no", "one", "two", "three", "four"];
export const pieces = (n: number) => (n === 1 ? "a piece" : `${NUMBERS[n] ?? n} pieces`);
