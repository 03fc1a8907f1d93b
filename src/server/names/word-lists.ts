import de from "naughty-words/de.json";
import en from "naughty-words/en.json";
import es from "naughty-words/es.json";
import fr from "naughty-words/fr.json";
import ja from "naughty-words/ja.json";
import pt from "naughty-words/pt.json";
import ru from "naughty-words/ru.json";
import tr from "naughty-words/tr.json";
import zh from "naughty-words/zh.json";

// What filter.ts goes by. Write every word in lower case.

const list = (text: string): string[] => text.trim().split(/\s+/);

/** The libraries' lists lack these. */
const FURTHER_WORDS = list("butthole hitler kkk kurwa cazzo phuck сука");

/** Words and phrases that are refused where they stand alone. */
export const RUDE_WORDS = [...de, ...en, ...es, ...fr, ...pt, ...ru, ...tr, ...FURTHER_WORDS];

/** These languages put no spaces between words, so their words are looked for anywhere in a name. */
export const RUDE_UNSPACED_WORDS = [...ja, ...zh];

/** Spellings that are part of no real name, and are refused inside any word. */
export const RUDE_ANYWHERE =
  /fuck|(?<!s)cunt(?!o)|nigger|nigga|faggot|bitch|asshole|blowjob|handjob|cocksuck|masturbat|^shit(?![aeiou]|tu)/;

/** Real names that are also rude words. They pass, except in a compound or beside one of the `INSULTS`. */
export const NAMES = list(`
  abbo abbos abeed abo annal asser bich bích bicher butt butter butters butts cocke cocker cocking cuming cumming coons
  dick dicker dicks dicky dyke dykes fack fager feck fecker felch fu fuk fuks hooker kike lolita marica phuc phúc phuk
  poon rappe semmens skeet
`);

/** Words of the lists that are everyday words or names in some language, and always pass. */
export const HARMLESS = list(`
  am amador ana aranha ariano bander bissexual bite bonze burro cerveja comer con concha consolo corno cu escort folle ganal gerbe
  gerber gol got gotte gueule heterosexual homosexual inferno infierno kanal kimme lesbica lésbica mal mama
  martillo meuf mong mose mufti orina pau pedale pede peter péter pinche pinto rosette saco schiesser
  sik suce tanche torneira trio xana xx zizi
`);

/** Words that make a rude word of one that could be a name, as in "Big Dick". */
export const INSULTS = list("big huge tiny fat my your ur suck sucks sucker lick licker eat eater head hole face");

/** What a compound can have before a rude word, as in "dumbass", and after it, as in "wanker". */
export const BEGINNINGS = [...INSULTS, ...list("x xx xxx mr the dumb bad bull dip jack horse holy kiss ilove hot")];
export const ENDINGS = [
  ...INSULTS,
  ...list("s ed er ers ing y x xx xxx bag wad wipe hat lord master boy girl king queen god lover hub star"),
];
