import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import type { Recording } from "../../recording/recording";
import { TICK, ticksIn } from "../../simulation/time";
import { Actions } from "../../ui/components/controls";
import { Dialog, DialogPlace } from "../../ui/components/dialog";
import { useObjectUrl } from "../../ui/components/object-url";
import { canShareFile, sendFile } from "../../ui/share-sheet";
import { words } from "../../words/clips";
import { words as common } from "../../words/common";
import { words as sharingWords } from "../../words/sharing";
import { useMenus, type Menus } from "../menus/context";
import { latestStartOf, makeClip } from "./film";
import { createPen } from "./pen";
import { subjectOf, type Subject } from "./subject";
import { chooseCodecs, VIDEO, type Codecs } from "./video-file";
import "./clips.css";

/** The slider has this many places at most, so that its keys get through a long run. */
const SLIDER = { steps: 200, leastStep: ticksIn(250) };

export interface ClipRequest {
  recording: Recording;
  name: string;
  /** Sends the card, for where no clip can be made. */
  sendCard(): unknown;
}

interface MakerProps extends ClipRequest {
  subject: Subject;
  codecs: Codecs;
}

/** Makes the clip at once, and again whenever its moment is moved. */
function ClipMaker({ subject, name, codecs, sendCard }: MakerProps): JSX.Element {
  const menus = useMenus();
  const { close } = useContext(DialogPlace);
  const latest = latestStartOf(subject);
  const start = useSignal(Math.min(subject.bestStart, latest));
  const percent = useSignal(0);
  const made = useSignal<File | "making" | "failed">("making");
  const file = made.value instanceof File ? made.value : null;
  const address = useObjectUrl(file);
  const pen = useMemo(() => createPen(VIDEO.width, VIDEO.height), []);

  useLayoutEffect(() => {
    const work = new AbortController();
    const { signal } = work;
    [made.value, percent.value] = ["making", 0];
    const onProgress = (share: number): unknown => signal.aborted || (percent.value = Math.floor(100 * share));
    makeClip(menus, { subject, start: start.value, name, codecs, pen, signal, onProgress }).then(
      (clip) => signal.aborted || (made.value = clip),
      () => signal.aborted || (made.value = "failed"),
    );
    return () => work.abort();
  }, [start.value]);

  const ready = codecs.audio ? words.ready : words.silent;
  const footer = (
    <footer>
      {latest > 0 && (
        <label>
          {words.from(Math.round(start.value * TICK))}
          <input
            type="range"
            aria-label={words.moment}
            aria-valuetext={words.from(Math.round(start.value * TICK))}
            max={latest}
            step={Math.max(SLIDER.leastStep, Math.floor(latest / SLIDER.steps))}
            value={start.value}
            onInput={({ currentTarget }) => (start.value = currentTarget.valueAsNumber)}
          />
        </label>
      )}
      <p role="status" class={made.value === "failed" ? "trouble" : ""}>
        {file ? ready : words[made.value as "making" | "failed"]}
      </p>
      <progress aria-label={words.making} max={100} value={percent} />
      <Actions key={file ? "made" : made.value}>
        {made.value === "making" && <button onClick={close}>{common.cancel}</button>}
        {made.value === "failed" && <button onClick={sendCard}>{sharingWords.savePicture}</button>}
        {file && (
          <button class="primary" onClick={() => sendFile(file)}>
            {canShareFile(file) ? words.shareClip : words.saveClip}
          </button>
        )}
      </Actions>
    </footer>
  );
  return (
    <Dialog title={words.title} class="clip" footer={footer} focusesContent>
      {address ? (
        <video
          src={address}
          aria-label={words.video}
          controls
          loop
          muted
          playsInline
          autoplay={!document.body.classList.contains("reduced-motion")}
        />
      ) : (
        <div role="img" aria-label={words.preview} ref={(box) => box?.append(pen.canvas)} />
      )}
    </Dialog>
  );
}

function NoEncoder({ sendCard }: ClipRequest): JSX.Element {
  return (
    <Dialog title={words.title}>
      <p role="alert">{isSecureContext ? words.noEncoder : words.notSecure}</p>
      <Actions>
        <button class="primary" onClick={sendCard}>
          {sharingWords.savePicture}
        </button>
      </Actions>
    </Dialog>
  );
}

export async function openClip(menus: Menus, request: ClipRequest): Promise<void> {
  const { navigation } = menus;
  const hasMovedOn = navigation.hasMovedOn();
  const [subject, codecs] = await Promise.all([subjectOf(menus, request.recording), chooseCodecs()]);
  if (!hasMovedOn())
    navigation.open(codecs ? <ClipMaker {...{ ...request, subject, codecs }} /> : <NoEncoder {...request} />);
}
