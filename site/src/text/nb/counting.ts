export const count = (n: number, one: string, many: string) => `${n} ${n === 1 ? one : many}`;

export const NUMBERS = ["ingen", "én", "to", "tre", "fire"];
export const pieces = (n: number) => (n === 1 ? "en brikke" : `${NUMBERS[n] ?? n} brikker`);
