// Changes to a game's tree. A place in it is named by the moves that lead there.

import type { Line, MoveNode } from "./tree.ts";

export type Place = readonly string[];

export type Notes = Pick<MoveNode, "before" | "mark" | "comment">;

/** A move with the moves that may follow it, the main one first. A tree is easier to change in this form. */
export interface Branch {
  node: Omit<MoveNode, "variations">;
  readonly next: Branch[];
}

const joined = (first?: string, second?: string) =>
  [...new Set([first, second])].filter(Boolean).join(" ") || undefined;

/** The first moves of a tree. A file may give the same move twice in one position, and the two become one. */
export function branchesOf(line: Line, firsts: Branch[] = []): Branch[] {
  const forks: [Line, Branch[]][] = [];
  let siblings = firsts;
  for (const { variations = [], ...node } of line) {
    const known = siblings.find((branch) => branch.node.move === node.move);
    const branch = known ?? { node, next: [] };
    if (known) known.node = merged(known.node, node);
    else siblings.push(branch);
    for (const variation of variations) forks.push([variation, siblings]);
    siblings = branch.next;
  }
  // The variations come last, or one that repeats a move of the line would take its place.
  for (const [variation, fork] of forks) branchesOf(variation, fork);
  return firsts;
}

const merged = (first: MoveNode, second: MoveNode): MoveNode => ({
  move: first.move,
  before: joined(first.before, second.before),
  mark: first.mark ?? second.mark,
  comment: joined(first.comment, second.comment),
});

function lineFrom(firsts: readonly Branch[]): Line {
  const line: MoveNode[] = [];
  for (let [main, ...others] = firsts; main; [main, ...others] = main.next) {
    line.push(others.length > 0 ? { ...main.node, variations: others.map((other) => lineFrom([other])) } : main.node);
  }
  return line;
}

interface Step {
  readonly branch: Branch;
  /** The moves of the same position, this one among them. */
  readonly siblings: Branch[];
}

/** The way to a place, as far as the tree has it. */
function stepsTo(firsts: Branch[], place: Place): Step[] {
  const steps: Step[] = [];
  for (const move of place) {
    const siblings = steps.at(-1)?.branch.next ?? firsts;
    const branch = siblings.find(({ node }) => node.move === move);
    if (!branch) break;
    steps.push({ branch, siblings });
  }
  return steps;
}

function changed(tree: Line, place: Place, change: (steps: Step[]) => void): Line {
  const firsts = branchesOf(tree);
  const steps = stepsTo(firsts, place);
  if (steps.length === place.length) change(steps);
  return lineFrom(firsts);
}

const isSideStep = ({ branch, siblings }: Step): boolean => siblings[0] !== branch;

export const hasPlace = (tree: Line, place: Place): boolean => stepsTo(branchesOf(tree), place).length === place.length;

/** The moves to a place, and the main ones from there to the end. */
export function lineThrough(tree: Line, place: Place): string[] {
  const firsts = branchesOf(tree);
  const branches = stepsTo(firsts, place).map(({ branch }) => branch);
  for (let [main] = branches.at(-1)?.next ?? firsts; main; [main] = main.next) branches.push(main);
  return branches.map(({ node }) => node.move);
}

/** What the tree holds about the last move of a place. */
export interface Facts {
  readonly notes: Notes;
  /** The moves of the position before it, the main one first. */
  readonly siblings: readonly string[];
  /** How many times the way there leaves a line: 0 in the main line. */
  readonly depth: number;
  /** How many moves would go if it were deleted, itself included. */
  readonly size: number;
}

export function factsAt(tree: Line, place: Place): Facts {
  const steps = stepsTo(branchesOf(tree), place);
  const last = steps.at(-1);
  const subtree = last ? [last.branch] : [];
  for (const { next } of subtree) subtree.push(...next);
  return {
    notes: last?.branch.node ?? {},
    siblings: last?.siblings.map(({ node }) => node.move) ?? [],
    depth: steps.filter(isSideStep).length,
    size: subtree.length,
  };
}

/** The tree with the way to a place in it. A new move goes last among those of its position. */
export const withPlace = (tree: Line, place: Place): Line =>
  lineFrom(
    branchesOf(
      place.map((move) => ({ move })),
      branchesOf(tree),
    ),
  );

/** The tree without the last move of a place, and all that follows from it. */
export const withoutPlace = (tree: Line, place: Place): Line =>
  changed(tree, place, (steps) => {
    for (const { branch, siblings } of steps.slice(-1)) siblings.splice(siblings.indexOf(branch), 1);
  });

/** The tree in which a place's variation has changed roles with the line that it leaves, so many times over. */
export const promoted = (tree: Line, place: Place, times: number): Line =>
  changed(tree, place, (steps) => {
    for (const { branch, siblings } of steps.filter(isSideStep).slice(-times)) {
      siblings.unshift(...siblings.splice(siblings.indexOf(branch), 1));
      // A file has a comment in front of a move only where a variation begins.
      const { before, ...node } = branch.node;
      if (before) branch.node = { ...node, comment: joined(before, node.comment) };
    }
  });

export const withNotes = (tree: Line, place: Place, notes: Notes): Line =>
  changed(tree, place, (steps) => {
    for (const { branch } of steps.slice(-1)) branch.node = { ...branch.node, ...notes };
  });
