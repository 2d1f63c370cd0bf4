import { OPPONENTS, type Opponent, type Setup } from "./game/game.ts";
import { OFFERED_MODES } from "./modes/index.ts";
import { MAX_MOVES_LENGTH, MAX_NAME_LENGTH } from "./parameters.ts";
import { formatFen, parseFen } from "./rules/index.ts";
import { SIDES, type Side } from "./squares.ts";
import { THEMES, type Theme } from "./storage/settings.ts";
import { LANGUAGES, type Language } from "./text/languages.ts";

/** The parameters of a game page. One that is missing or bad is undefined. */
export interface Address {
  readonly name?: string;
  /** Stands for the name of a `<dam-board>` that has none. */
  readonly order?: number;
  readonly mode?: Setup["mode"];
  readonly level?: Opponent;
  readonly player?: Side;
  readonly fen?: string;
  /** The moves of a game to analyse, as they were given. The analysis board says what is wrong with bad ones. */
  readonly moves?: string;
  /** A game on the server. */
  readonly game?: string;
  /** The key to a seat in that game, from a private link. It is "" if the link has been cut. */
  readonly key?: string;
  /** The puzzle's day, as it was given. The puzzle itself says what is wrong with a bad one. */
  readonly date?: string;
  readonly lang?: Language;
  readonly theme?: Theme;
  /** The names of the bad ones. */
  readonly ignored: readonly string[];
}

/** A game's id or key. */
export const token = (text: string): string | undefined => (/^[\w-]{22}$/.test(text) ? text : undefined);

const oneOf =
  <T>(values: readonly T[]) =>
  (text: string) =>
    values.find((value) => String(value) === text);

function standardFen(text: string): string | undefined {
  const position = parseFen(text);
  return position ? formatFen(position) : undefined;
}

/** What an address remembers its game under. Format 1 spelt it the same way. */
export const addressKey = ({ name, order, mode, level, player, fen, moves }: Address): string =>
  JSON.stringify([name ?? order, mode, level, player, fen, ...(moves ? [moves] : [])]);

export function warnOfBad(name: string, text: string): void {
  console.warn(`Dam ignores the bad ${name} ${JSON.stringify(text.slice(0, 80))}.`);
}

export function readAddress(parameters: URLSearchParams): Address {
  const ignored: string[] = [];

  function read<T>(name: string, parse: (text: string) => T | undefined): T | undefined {
    const text = parameters.get(name);
    if (!text) return undefined;
    const value = parse(text);
    if (value === undefined) {
      ignored.push(name);
      warnOfBad(name, text);
    }
    return value;
  }

  return {
    name: read("name", (text) => (text.length <= MAX_NAME_LENGTH ? text : undefined)),
    order: read("order", (text) => (/^\d{1,4}$/.test(text) ? Number(text) : undefined)),
    mode: read("mode", oneOf(OFFERED_MODES)),
    level: read("level", oneOf(OPPONENTS)),
    player: read("player", oneOf(SIDES)),
    fen: read("fen", standardFen),
    moves: read("moves", (text) => text.slice(0, MAX_MOVES_LENGTH + 1)),
    game: read("game", token),
    date: read("date", String),
    lang: read("lang", oneOf(LANGUAGES)),
    theme: read("theme", oneOf(THEMES)),
    ignored,
  };
}
