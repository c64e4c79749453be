import init, { start } from "./parlour.js";

try {
  await init();
  start();
} catch (error) {
  document.querySelector("#loading")?.replaceWith("Parlour could not be loaded. Check the connection, and reload.");
  throw error;
}

// Only now, so that it finds the files in the browser's cache. Without it, all but offline play works.
navigator.serviceWorker?.register("offline.js").catch(() => {});
