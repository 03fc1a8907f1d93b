import { useSignal } from "@preact/signals";
import type { ComponentChild, JSX } from "preact";
import { LinksClient } from "../../client/links-client";
import { ShelfClient } from "../../client/shelf-client";
import type { Zone } from "../../simulation/zones";
import { Actions, LinkBox } from "../../ui/components/controls";
import { Dialog } from "../../ui/components/dialog";
import { StatusLine } from "../../ui/components/status";
import { fill, Typed } from "../../ui/components/text";
import { sendLink } from "../../ui/share-sheet";
import { levelAddress, serverAddress, siteAddress } from "../../ui/site";
import { words } from "../../words/boards";
import { words as common } from "../../words/common";
import { useMenus, type Menus } from "../menus/context";
import { NameForm } from "./name-form";
import { posterOf, type NamedRequest } from "./poster";

interface StoredLinkProps {
  words: Record<"title" | "explanation" | "label" | "waiting", string>;
  /** Has the server keep something, and gives its code. */
  store: NamedRequest<string>;
  linkTo(code: string): string;
  describe(code: string): ComponentChild;
  /** What goes with the link. */
  message: string;
}

/** Has the server keep a run or a level, and then offers the link to it. */
function StoredLink({ words: own, store, linkTo, describe, message }: StoredLinkProps): JSX.Element {
  const poster = posterOf(useMenus());
  const code = useSignal<string | null>(null);
  const outcome = useSignal("");
  const link = code.value && linkTo(code.value);
  return (
    <Dialog title={own.title}>
      {link ? (
        <>
          {describe(code.value!)}
          <label>
            {common.link}
            <LinkBox link={link} />
          </label>
          <StatusLine shown={outcome.value} />
          <Actions>
            <button class="primary" onClick={async () => (outcome.value = await sendLink(link, message))}>
              {common.shareLink}
            </button>
          </Actions>
        </>
      ) : (
        <NameForm {...own} send={async () => (code.value = await poster.sendUnderName(store))} />
      )}
    </Dialog>
  );
}

/** `text` is the recording of a run of the player's own, and `zone` is where it ended. */
export function openShortLink({ navigation }: Menus, run: { text: string; message: string; zone: Zone }): void {
  const order = { recording: run.text, site: siteAddress(), zone: run.zone };
  navigation.open(
    <StoredLink
      words={words.shortLink}
      store={(credential, name) => new LinksClient(serverAddress()).add(credential, name, order)}
      linkTo={(code) => new URL(`s/${code}`, serverAddress()).href}
      describe={() => <p>{words.shortLink.done}</p>}
      message={run.message}
    />,
  );
}

/** `text` is the recording of the maker's run to the finish. */
export function openPublish({ navigation }: Menus, text: string, message: string): void {
  const describe = (code: string): JSX.Element => (
    <p class="claim" role="status">
      {fill(
        words.publish.done,
        <b>
          <Typed>{code}</Typed>
        </b>,
      )}
    </p>
  );
  navigation.open(
    <StoredLink
      words={words.publish}
      store={(credential, name) => new ShelfClient(serverAddress()).publish(credential, name, text)}
      linkTo={levelAddress}
      describe={describe}
      message={message}
    />,
  );
}
