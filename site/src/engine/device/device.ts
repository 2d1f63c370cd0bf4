// The engine on the device: pkg/ai as WebAssembly, in one worker that takes one question at a time.

import { areKept, fetchFiles, startKeeping, stopKeeping, workerPath } from "./files.ts";
import type { Question, Start } from "./messages.ts";
import { DeviceError, exchange, type Listener } from "./thread.ts";

export type DeviceState =
  | { readonly is: "unused" | "ready" }
  | { readonly is: "fetching"; readonly bytes: number }
  | { readonly is: "failed"; readonly error: DeviceError };

class Device {
  state: DeviceState = { is: "unused" };
  /** Undefined until `keep` has found out. */
  isKept: boolean | undefined;

  readonly #watchers: (() => void)[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  #start: Start | undefined;
  #worker: Worker | undefined;

  /** Runs whenever `state` or `isKept` changes. */
  watch(watcher: () => void): void {
    this.#watchers.push(watcher);
  }

  /** Whether it can answer with no download. */
  async isAtHand(): Promise<boolean> {
    return this.state.is === "ready" || (this.state.is === "unused" && (await areKept()));
  }

  /** Fetches and starts the engine, unless that is done. Like `ask`, it fails only with a DeviceError. */
  async prepare(): Promise<void> {
    if (this.state.is !== "ready") await this.#inTurn(() => this.#running());
  }

  /** Keeps the engine for later visits with no network. */
  async keep(): Promise<void> {
    await startKeeping();
    if (!(await areKept())) await this.#inTurn(() => this.#launch(undefined));
    this.isKept = await areKept();
    this.#become(this.state);
    // The service worker stores the scripts that use it.
    void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep"));
  }

  async forget(): Promise<void> {
    this.isKept = undefined;
    if (this.state.is === "failed") this.#become({ is: "unused" });
    await stopKeeping();
  }

  ask<Answer, Step = never>(question: Question, listener: Listener<Step> = {}): Promise<Answer> {
    return this.#inTurn(async () => {
      const worker = !listener.signal?.aborted && (await this.#running());
      if (!worker || listener.signal?.aborted) throw new DeviceError("stopped");
      this.#worker = undefined;
      const answer = await exchange(worker, question, listener);
      this.#worker = worker;
      return answer as Answer;
    });
  }

  #inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(job);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #running(): Promise<Worker> {
    return this.#worker ?? this.#launch(this.#start);
  }

  /** Starts a worker, from the files unless an earlier one has compiled them. */
  async #launch(compiled: Start | undefined): Promise<Worker> {
    try {
      const start = compiled ?? (await this.#fetch());
      const worker = new Worker(workerPath());
      this.#start = { ...start, code: (await exchange(worker, start, {})) as WebAssembly.Module };
      this.#worker?.terminate();
      this.#worker = worker;
      this.#become({ is: "ready" });
      return worker;
    } catch (cause) {
      const error = cause instanceof DeviceError ? cause : new DeviceError("browser", cause);
      this.#become({ is: "failed", error });
      throw error;
    }
  }

  async #fetch(): Promise<Start> {
    const [code = new Blob(), ...data] = await fetchFiles((bytes) => this.#become({ is: "fetching", bytes })).catch(
      (cause) => Promise.reject(new DeviceError("network", cause)),
    );
    return { code, data };
  }

  #become(state: DeviceState): void {
    this.state = state;
    for (const watcher of this.#watchers) watcher();
  }
}

export const device = new Device();
