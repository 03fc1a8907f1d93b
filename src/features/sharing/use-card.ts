import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Recording } from "../../recording/recording";
import { notify } from "../../ui/notices";
import { sendFile } from "../../ui/share-sheet";
import { words } from "../../words/sharing";
import { useMenus } from "../menus/context";
import { fileNameOf } from "./file-name";

/** The card is painted again once no key has been pressed for this long. */
const TYPING_MS = 250;

interface Card {
  /** Null until it has been drawn. */
  picture: Blob | null;
  send(): Promise<void>;
}

/** A run's card, with a name that may be changing. */
export function useCard(recording: Recording, name: string): Card {
  const menus = useMenus();
  const shown = useSignal<{ name: string; picture: Blob } | null>(null);
  const work = useMemo(() => new AbortController(), []);
  const painter = useMemo(
    () => import("../clips/card").then(({ drawCard }) => drawCard(menus, recording, work.signal)).catch(() => null),
    [],
  );
  const paint = async (): Promise<Blob | undefined> => (await painter)?.(name);

  useLayoutEffect(() => () => work.abort(), []);
  useLayoutEffect(() => {
    let isWanted = true;
    async function show(): Promise<void> {
      const picture = await paint();
      if (picture && isWanted) shown.value = { name, picture };
    }
    const timer = setTimeout(show, TYPING_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [name]);

  async function send(): Promise<void> {
    // A share sheet opens only straight after a tap, so a picture that is ready is not painted again.
    const picture = shown.value?.name === name ? shown.value.picture : await paint();
    if (picture) await sendFile(new File([picture], `${fileNameOf(recording)}.png`, { type: "image/png" }));
    else if (!work.signal.aborted) notify(words.noPicture);
  }
  return { picture: shown.value?.picture ?? null, send };
}
