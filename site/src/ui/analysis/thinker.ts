// Keeps the engine on the shown position, for as long as somebody is looking.

import { failure } from "../../engine/analysis.ts";
import { type Thought, think } from "../../engine/thoughts.ts";
import { routeTo } from "../../game/practice.ts";
import type { Session } from "../../session/session.ts";
import type { Phrase } from "../../text/words.ts";

/** A position that is only stepped past is not asked about. */
const SETTLE_MS = 150;

export class Thinker {
  /** The deepest so far about the shown position. */
  thought: Thought | undefined;
  /** Why there is none. */
  trouble: Phrase | undefined;
  isDone = false;

  readonly #session: Session;
  readonly #onChange: () => void;
  #position: AbortSignal | undefined;
  #running: AbortController | undefined;

  constructor(session: Session, onChange: () => void) {
    this.#session = session;
    this.#onChange = onChange;
  }

  /** Starts, stops or goes on to another position, as need be. */
  follow(isWanted: boolean): void {
    if (this.#position !== this.#session.signal) {
      this.#position = this.#session.signal;
      this.forget();
    }
    if (!isWanted) this.#stop();
    else if (!this.#running && !this.isDone) this.#start();
  }

  /** The next `follow` thinks anew. */
  forget(): void {
    this.#stop();
    this.thought = this.trouble = undefined;
    this.isDone = false;
  }

  #stop(): void {
    this.#running?.abort();
    this.#running = undefined;
  }

  #start(): void {
    this.#running = new AbortController();
    const { signal } = this.#running;
    setTimeout(() => signal.aborted || this.#think(signal), SETTLE_MS);
  }

  async #think(signal: AbortSignal): Promise<void> {
    const { game, replay, shownPly } = this.#session;
    const hear = (thought: Thought) => {
      // After a rest the engine begins from the shallow end again.
      if (signal.aborted || (thought.depth < (this.thought?.depth ?? 0) && !thought.isSolved)) return;
      this.thought = thought;
      this.#onChange();
    };
    const trouble = await think(routeTo(game, replay, shownPly), signal, hear).then(
      () => undefined,
      (error) => (signal.aborted ? undefined : failure(error)),
    );
    if (signal.aborted) return;
    this.trouble = trouble;
    this.isDone = true;
    this.#onChange();
  }
}
