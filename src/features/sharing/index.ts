export { openLink } from "./challenge";
export { shareRun } from "./share";
