import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;

// One release is cached whole, in a cache named after our own path. No other cache of the origin is looked at.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

// Taking over deletes the last release's files. So a new one waits until the only open page asks for it.
async function takeOverIfAlone(): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const { scope } = self.registration;
  const ours = pages.filter(({ url }) => [scope, `${scope}index.html`].includes(url.replace(/[?#].*/s, "")));
  if (ours.length <= 1) await self.skipWaiting();
}

self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
