import { useLayoutEffect, useMemo } from "preact/hooks";

/** An address for a file in memory, which lasts while the component shows that file. */
export function useObjectUrl(file: Blob | null): string | null {
  const address = useMemo(() => file && URL.createObjectURL(file), [file]);
  useLayoutEffect(() => (address ? () => URL.revokeObjectURL(address) : undefined), [address]);
  return address;
}
