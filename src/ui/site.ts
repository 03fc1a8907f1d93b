/** Where a link that is made here should lead. */
export function siteAddress(): string {
  return import.meta.env.SITE_URL || location.origin + location.pathname;
}
