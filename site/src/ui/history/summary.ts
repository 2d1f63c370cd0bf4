// A game in the few words that a list has room for. They come from the record alone, so no mode is loaded.

import { againstComputer, type Game, gamesIn, ownSides, tallyAfter } from "../../game/game.ts";
import { startOf } from "../../game/replay.ts";
import { opponent, SIDES } from "../../squares.ts";
import type { Friendship, SavedGame } from "../../storage/saved-game.ts";
import { opponentName, type Words } from "../../text/words.ts";

export interface Summary {
  readonly opponent: string;
  readonly outcome: string;
  readonly kind: keyof Words["myGames"]["outcomes"] | "decided";
  readonly facts: readonly string[];
}

export function summarise({ game, friend: friendship, line }: SavedGame, words: Words): Summary {
  const { myGames } = words;
  const solo = againstComputer(game);
  const { white, black } = game.players;
  const away = SIDES.filter((side) => game.players[side].isAway);
  const friend = away.length === 1 && away[0] && game.players[away[0]].name;
  const names = away.length !== 1 && (white.name || black.name) && `${white.name || "?"} – ${black.name || "?"}`;
  const against = solo ? opponentName(solo, words) : friend;
  const kind = friendship && !game.result ? turnIn(game, friendship) : kindOf(game, line);
  const [first = "white"] = ownSides(game);
  const tally = tallyAfter(game);
  const facts = [
    myGames.length(Math.ceil(game.moves.length / 2)),
    solo && game.practice && words.playerBar.practice,
    game.setRecord && myGames.record,
    !solo && gamesIn(game.tally) > 0 && myGames.series(tally[first], tally[opponent(first)]),
  ];
  return {
    opponent: against
      ? words.start.against(against)
      : names || { ...words.start.modes, imported: myGames.fromFile }[game.mode],
    outcome:
      kind === "decided" ? words.result.won(words.sides[game.result?.winner ?? "white"]) : myGames.outcomes[kind],
    kind,
    facts: facts.flatMap((fact) => fact || []),
  };
}

function kindOf(game: Game, line: SavedGame["line"]): Summary["kind"] {
  if (line) return "analysis";
  const [player, another] = ownSides(game);
  if (!game.result) return game.source ? "unknown" : "open";
  if (!game.result.winner) return "draw";
  if (!player || another) return "decided";
  return game.result.winner === player ? "win" : "loss";
}

function turnIn(game: Game, { joined }: Friendship): Summary["kind"] {
  const first = startOf(game.fen).turn;
  const turn = game.moves.length % 2 === 0 ? first : opponent(first);
  if (!joined) return "invited";
  return ownSides(game).includes(turn) ? "yourTurn" : "theirTurn";
}
