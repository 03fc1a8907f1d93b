import type { JSX } from "preact";

/** One of `MenuPictures`. It takes its room before it has been drawn, so that nothing moves when it arrives. */
export function Picture({ address }: { address: string | undefined }): JSX.Element {
  return <i class="drawing">{address && <img src={address} alt="" draggable={false} />}</i>;
}
