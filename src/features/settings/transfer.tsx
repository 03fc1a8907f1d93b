import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { reportOn } from "../../files/json-file";
import { exportSave, importSave, type ImportReport } from "../../progress/transfer";
import { Actions } from "../../ui/components/controls";
import { Dialog, Message } from "../../ui/components/dialog";
import { chooseFile, saveFile } from "../../ui/files";
import { words } from "../../words/settings";
import { useMenus, type Menus } from "../menus/context";
import { changeNameInPassing } from "../name/change";

// Moving the save out of the browser and into it.

export async function exportToFile({ store, navigation }: Menus): Promise<void> {
  const refusal = await reportOn(async () => {
    saveFile(exportSave(store));
    return "";
  });
  if (refusal) navigation.open(<Message title={words.files.exportTitle} text={refusal} />);
}

function describe(file: File, { isStored, isDamaged, leftOut }: ImportReport): string {
  const { files } = words;
  const sentences = [(isStored ? files.merged : files.mergedForVisit)(file.name)];
  if (isDamaged) sentences.push(files.damaged);
  if (leftOut > 0) sentences.push(files.leftOut(leftOut));
  return sentences.join(" ");
}

/** The file's settings are only offered, because they may be meant for another device. */
function Imported({ outcome, settings }: { outcome: string; settings: ImportReport["settings"] }): JSX.Element {
  const menus = useMenus();
  const { files } = words;
  const isAdopted = useSignal(false);
  const differ = Object.keys(settings).length > 0;
  function adopt(): void {
    const { name, ...rest } = settings;
    menus.preferences.change(rest);
    if (name !== undefined) changeNameInPassing(menus, name);
    isAdopted.value = true;
  }
  return (
    <Dialog title={files.importTitle}>
      <p role="alert">{outcome}</p>
      {differ && <p role="status">{isAdopted.value ? files.settingsUsed : files.settingsDiffer}</p>}
      {differ && !isAdopted.value && (
        <Actions>
          <button onClick={adopt}>{files.useSettings}</button>
        </Actions>
      )}
    </Dialog>
  );
}

export async function importFromFile(menus: Menus): Promise<void> {
  const { store, navigation, preferences } = menus;
  const file = await chooseFile();
  let settings: ImportReport["settings"] = {};
  const outcome = await reportOn(async () => {
    const report = await importSave(file, store);
    ({ settings } = report);
    // The file's key may own a player on the boards too. The two become one, under this device's name.
    if (preferences.now.nameOnBoards === "sent") preferences.change({ nameOnBoards: "unsent" });
    return describe(file, report);
  });
  navigation.open(<Imported outcome={outcome} settings={settings} />);
}

/** Says how to keep a save that the browser may erase. */
export function openKeepSave(menus: Menus): void {
  const { keep } = words;
  const advice = window.top === window ? [keep.erasedAfterWeek, keep.install] : [keep.erasedInFrame];
  menus.navigation.open(
    <Dialog title={keep.title}>
      {[...advice, keep.bringBack].map((sentence) => (
        <p>{sentence}</p>
      ))}
      <Actions>
        <button class="primary" onClick={() => exportToFile(menus)}>
          {keep.saveCopy}
        </button>
      </Actions>
    </Dialog>,
  );
}
