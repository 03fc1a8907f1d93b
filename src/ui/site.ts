/** Where a link that is made here should lead. */
export function siteAddress(): string {
  return import.meta.env.SITE_URL || location.origin + location.pathname;
}

/** The link to a published level. */
export function levelAddress(code: string): string {
  return `${siteAddress()}?play=${code}`;
}

/** Where the rooms and boards are, from this page; "" for a static copy with no server. */
export const SERVER_URL: string = document.querySelector<HTMLMetaElement>("[name=icejump-server]")!.content;

export function serverAddress(): string {
  return new URL(SERVER_URL, location.href).href;
}
