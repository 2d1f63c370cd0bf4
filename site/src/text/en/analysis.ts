import type { AnalysisWords } from "../nb/analysis.ts";

export const words: AnalysisWords = {
  practice: "The analysis board makes this a practice game, which does not count in your results.",
  practiceYes: "Open the board",
  linkFaults: {
    illegal: (move) => `The link has an error in move ${move}, so the game stops there.`,
    "too-long": () => "The link has too many moves. Ask for the game as a file.",
  },

  tree: {
    name: "Moves and variations",
    empty: "Move for both sides. Go back and try another move to make a variation.",
    variation: "Variation",
    keys: "The left and right arrows go through the moves. Up and down change variation.",
    first: "To the start",
    last: "To the end",
  },

  notes: {
    open: "Comment, promote or delete",
    comment: "Comment",
    before: "Comment before the variation",
    mark: "Judgement",
    marks: {
      "!!": "Brilliant move",
      "!": "Good move",
      "!?": "Interesting move",
      "?!": "Inaccuracy",
      "?": "Mistake",
      "??": "Blunder",
    },
    promote: "Promote the variation",
    makeMain: "Make it the main line",
    promoted: "The variation is promoted.",
    remove: "Delete from here",
    removeQuestion: (move, later) =>
      `Do you want to delete ${move}${later > 0 ? ` and the ${later === 1 ? "move" : `${later} moves`} after it` : ""}?`,
    removed: "Deleted.",
    done: "Done",
  },

  engine: {
    name: "The computer’s view",
    off: "Turn on to see the score and best moves",
    thinking: "Thinking …",
    over: "The game ends here",
    depth: (plies) => `depth ${plies}`,
    level: "Level",
    ahead: (side) => `${side} is better`,
    winning: (side) => `${side} is winning`,
    wins: (side) => `${side} wins`,
    solved: (verdict) => `Solved: ${verdict}`,
    draw: "Draw",
    retry: "Try again",
  },

  editor: {
    name: "Set up a position",
    help: "Choose a piece, and tap the squares. Another tap takes it away.",
    keys: "The arrow keys move the cursor, and Enter places the chosen piece. 1 to 4 place a white man, white king, black man and black king, and Delete empties the square.",
    tool: "Piece to place",
    erase: "remove",
    turn: "Who moves",
    clear: "Clear",
    reset: "Start",
    analyse: "Analyse",
    lightSquare: "Pieces stand only on the dark squares.",
    flaws: {
      "too-many": (side) => `${side} cannot have more than 12 pieces.`,
      uncrowned: (side, square) => `${side}’s man on ${square} has reached the far row, and must be a king.`,
      "no-pieces": (side) => `${side} needs at least one piece.`,
      blocked: (side) => `${side} is to move, but has no legal move.`,
    },
  },
};
