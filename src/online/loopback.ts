/** Whether a URL leads only to the machine that it is opened on. */
export function isLoopback(url: string): boolean {
  return /^https?:\/\/(127(\.\d+){3}|0\.0\.0\.0|([\w-]+\.)*localhost|\[::1\])(:\d+)?(\/|$)/i.test(url);
}
