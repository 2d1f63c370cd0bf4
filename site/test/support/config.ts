// The bundler's constants, pointing at the real server that the global setup started.
globalThis.DAM_CONFIG = {
  api: new URL("api", process.env.DAM_URL ?? "http://127.0.0.1:0").href,
  computer: true,
  analysis: true,
  embedded: false,
};
globalThis.DAM_ENGINE = { worker: "", files: [{ path: "not-kept", size: 1 }] };
