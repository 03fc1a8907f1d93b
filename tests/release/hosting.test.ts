import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { expect, onTestFinished, test, vi } from "vitest";
import { buildSite, serveSite } from "../../scripts/site";
import { newPlayer, SMALL, url, visit } from "../browser/visit";

test("everything works under a policy that allows scripts from the game's own origin only", async () => {
  const restrict = async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      headers: {
        ...response.headers(),
        "content-security-policy": "script-src 'self'; worker-src 'self'; connect-src 'self'",
      },
    });
  };
  const player = await visit("?lab&theme=egypt", { before: (page) => page.route(/\?lab/, restrict) });
  await player.page.getByText("fair to block 300").waitFor();
  await player.press("Close");
  await player.press("Records");
  await player.press("Done");
  await player.press("Climb");
  expect((await player.when("document.body.dataset.mode === 'climb'")).mode).toBe("climb");
});

test("the site has a manifest with icons, a preview picture and the licences of what it bundles", async () => {
  const fetchText = async (path) => (await fetch(url + path)).text();
  const html = await fetchText("");
  const { icons, display, start_url } = JSON.parse(await fetchText(html.match(/rel="manifest" href="(.*?)"/)[1]));
  expect([display, start_url, icons.length]).toEqual(["fullscreen", "./", 2]);
  for (const path of [...icons.map(({ src }) => src), html.match(/"og:image" content="(.*?)"/)[1]]) {
    expect((await fetch(url + path)).headers.get("content-type"), path).toMatch(/^image/);
  }
  const licences = (await fetchText("licenses.md")) + (await fetchText("notices.md"));
  for (const name of [
    "@babylonjs/core",
    "@babylonjs/gui",
    "valibot",
    "fflate",
    "tweakpane",
    "Open Font License",
    "Workbox",
  ])
    expect(licences).toContain(name);
});

test("after one visit it works offline in full; a new release waits for the run's end, and touches no other cache", async () => {
  const folder = mkdtempSync(join(tmpdir(), "icejump-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [live, next] = [join(folder, "live"), join(folder, "next")];
  await buildSite(live);
  // The second release differs in a file that every script depends on, so all their names change.
  const mark = {
    name: "mark",
    transform: (code, id) => (id.endsWith("src/main.ts") ? `${code};window.release = 2;` : null),
  };
  await build({ logLevel: "warn", plugins: [mark], build: { outDir: next, emptyOutDir: true } });
  expect(readFileSync(join(next, "index.html"), "utf8")).not.toBe(readFileSync(join(live, "index.html"), "utf8"));

  const site = await serveSite(live);
  const player = await newPlayer({ ...SMALL, serviceWorkers: "allow" });
  const { page } = player;
  await player.giveSave({ taught: 3 });
  await player.open(site.url);
  await player.when("navigator.serviceWorker.controller");
  await page.evaluate(`caches.open("workbox-precache-v2-${site.url}other-game/")`);

  await player.tap();
  await player.land(1, 100);
  rmSync(live, { recursive: true });
  cpSync(next, live, { recursive: true });
  await page.evaluate(
    "navigator.serviceWorker.ready.then((registration) => (window.registration = registration).update()).then(() => {})",
  );
  await player.when("registration.waiting");
  expect((await player.land(1, 100)).players[0].score).toBe(2);
  // The old release's lazy parts are gone from the server, and still load.
  await page.keyboard.press("l");
  await player.when("document.querySelector('.lab-open')");
  await player.press("Close");
  await page.keyboard.press("p");
  await player.press("Menu");
  await page.waitForFunction("window.release === 2", null, { polling: 50 });
  await player.ready();
  expect((await player.snapshot()).best).toBe(2);
  expect(await page.evaluate("caches.keys()")).toHaveLength(2);

  await site.close();
  for (const query of [
    "?mode=climb&theme=egypt&autoplay",
    "index.html?mode=climb&theme=easter&autoplay",
    "?lab&autoplay",
  ]) {
    await player.open(site.url + query);
    expect((await player.wait(2500, 100)).players[0].score, query).toBeGreaterThan(0);
  }
  await page.getByText("fair to block 300").waitFor();
  await player.open(site.url);
  await player.press("Levels");
  await player.press("Remix");
  await page.getByText("Fair: all three").waitFor();
});

test("a site that was built with SITE_URL makes its links to that address", async () => {
  const folder = mkdtempSync(join(tmpdir(), "icejump-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  vi.stubEnv("SITE_URL", "https://example.com/icejump");
  await buildSite(folder, "test").finally(() => vi.unstubAllEnvs());
  const site = await serveSite(folder);
  onTestFinished(() => site.close());
  const player = await newPlayer();
  await player.giveSave({ settings: { name: "Ann" } });
  await player.open(site.url);
  await player.tap();
  await player.lose();
  await player.press("Share");
  expect(await player.page.getByLabel("Link").inputValue()).toMatch(/^https:\/\/example\.com\/icejump\/#r=/);
});
