import { saveFile } from "../files";
import { reportOn } from "../../files/json-file";
import type { Preferences } from "../../progress/preferences";
import type { Store } from "../../progress/store";
import { exportSave, importSave, type ImportReport } from "../../progress/transfer";
import { element } from "../dom";
import { button, showDialog } from "./dialog";

export async function exportToFile(store: Store): Promise<void> {
  const refusal = await reportOn(async () => (saveFile(exportSave(store)), ""));
  if (refusal) showDialog("Export", "", element("p", { role: "alert" }, refusal));
}

/** Says how to keep a save that the browser may erase. */
export function showKeepSave(store: Store): void {
  const advice =
    window.top === window
      ? [
          "This browser erases a site’s data after seven days without a visit.",
          "An installed game keeps it: open the Share menu, and choose Add to Home Screen, or Add to Dock. It starts with a save of its own, so take a copy along.",
        ]
      : ["This browser erases the data of a game inside another site when you close the browser."];
  showDialog(
    "Keep your scores",
    "",
    ...[...advice, "To bring a copy back, choose Import save in the settings."].map((words) => element("p", {}, words)),
    element(
      "div",
      { className: "actions" },
      button("Save a copy", () => exportToFile(store), { className: "primary" }),
    ),
  );
}

function describe(file: File, { isStored, isDamaged, leftOut }: ImportReport): string {
  return [
    `“${file.name}” has been merged into your save${isStored ? "" : ", but for this visit only: the browser did not store it"}.`,
    isDamaged ? "Part of it is damaged, and was left out." : "",
    leftOut > 0 ? `There was no room for ${leftOut} of its replays.` : "",
  ].join(" ");
}

/** Merges a save file. Its settings are only offered. */
export async function importFromFile(file: File, store: Store, preferences: Preferences): Promise<void> {
  let settings: ImportReport["settings"] = {};
  const outcome = await reportOn(async () => {
    const report = await importSave(file, store);
    ({ settings } = report);
    return describe(file, report);
  });

  const status = element(
    "p",
    { role: "status" },
    "Your name, outfit, theme and other settings are as they were. The file’s differ.",
  );
  const adopt = button("Use the file’s settings", () => {
    preferences.change(settings);
    status.textContent = "The file’s settings are in force.";
    adopt.remove();
  });
  const offer = Object.keys(settings).length > 0 ? [status, element("div", { className: "actions" }, adopt)] : [];
  showDialog("Import", "", element("p", { role: "alert" }, outcome), ...offer);
}
