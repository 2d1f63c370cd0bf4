/** The cache that «Spill uten nett» keeps. It exists only while that is on, and outlasts releases of the page. */
export const engineCacheName = (): string => `dam-engine ${new URL("./", location.href)}`;
