import { renderSVG } from "uqr";
import { isLoopback } from "../../online/loopback";
import { button } from "../dialogs/dialog";
import { sendLink } from "../dialogs/share";
import { element } from "../dom";
import { SERVER_URL, siteAddress } from "../site";

/** The page that others should open. `networkUrl` is the server's own word, for a page that is on its machine. */
export function inviteAddress(networkUrl: string | null): string {
  return SERVER_URL === "./" ? (networkUrl ?? location.origin + location.pathname) : siteAddress();
}

/** A room's code, link and QR code. */
export function invitePanel(code: string, address: string): HTMLElement {
  const url = `${address}?room=${code}`;
  const link = element("input", { type: "text", readOnly: true, ariaLabel: "Link", value: url });
  link.onfocus = () => link.select();
  const status = element("p", { role: "status" });
  const share = async (): Promise<string> => (status.textContent = await sendLink(url, "Race me in IceJump"));
  const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 3, blackColor: "#182456" }))}`;
  const warning = [
    "Only this computer can open this link. For friends on other devices, start the game with ",
    element("kbd", {}, "npm start -- --host"),
    " or ",
    element("kbd", {}, "icejump --host"),
    ".",
  ];
  return element(
    "section",
    { className: "invite", ariaLabel: "Invitation" },
    element("img", { src: picture, alt: "The link as a QR code" }),
    element(
      "p",
      {},
      "Room code",
      element("b", { className: "code" }, code),
      element("small", {}, address.replace(/^\w+:..|\/$/g, "")),
    ),
    element("div", { className: "actions" }, link, button("Share link", share)),
    status,
    ...(isLoopback(url) ? [element("p", { className: "trouble" }, ...warning)] : []),
  );
}
