/** The web manifest, which lets the game be put on a home screen. */

/** Browsers look for an installed game's updates at this address, so it never changes. */
export const MANIFEST = "manifest.json";

/** @param {{size: number, url: string}[]} pictures */
export function manifestOf(pictures) {
  const manifest = {
    // Resolved against the origin, not the folder: one app for each origin, as with the history.
    id: "chicago-dice",
    // One manifest serves every language.
    name: "Chicago",
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: "#08281d",
    theme_color: "#08281d",
    icons: pictures.map(({ size, url }) => ({
      src: url,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  };
  return Buffer.from(JSON.stringify(manifest));
}
