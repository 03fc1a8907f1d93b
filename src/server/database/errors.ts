import { messageOf } from "../log";

/** An error whose message already names the cause and the remedy. */
export class StorageError extends Error {}

/** What the operator can do, by the error's code or its words. The first that matches counts. */
type Remedies = readonly [RegExp, string][];

const FOLDER_REMEDIES: Remedies = [
  [/ENOSPC|EDQUOT|SQLITE_FULL|disk is full/, "The disk is full. Free some space on it."],
  [/SQLITE_IOERR|EIO|EFBIG/, "The disk could not be read or written. Check that it works, and has space."],
  [/SQLITE_(CORRUPT|NOTADB)/, "The file is damaged. Bring a backup back with “icejump restore FILE”."],
  [/SQLITE_BUSY/, "Another process is writing to it. If that one is suspended, resume or end it."],
  [/EACCES|EPERM|EROFS|SQLITE_(READONLY|CANTOPEN)/, "Let this user write there, or choose another place."],
  [/ENOTDIR|EEXIST/, "A file stands where a folder should. Choose another place."],
];

const POSTGRES_REMEDIES: Remedies = [
  [/^(ENOENT|EACCES|EISDIR)$/, "Check the files that DATABASE_URL names."],
  [/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNREACH/, "Check that PostgreSQL runs, and the host and port in DATABASE_URL."],
  [/timeout|ETIMEDOUT|terminated/i, "PostgreSQL does not answer. Check that it runs, and that no firewall is between."],
  [/no encryption|SSL off|insecure/, "PostgreSQL wants TLS. Add ?sslmode=verify-full to DATABASE_URL."],
  [/does not support SSL/, "PostgreSQL has no TLS. Turn it on there, or take sslmode out of DATABASE_URL."],
  [/EXPIRED|NOT_YET_VALID/, "Have PostgreSQL's certificate renewed, or correct this machine's clock."],
  [/ALTNAME/, "Use the host name that PostgreSQL's certificate is for."],
  [/CERT|UNABLE_TO_VERIFY/, "Name your provider's CA certificate in DATABASE_URL, with &sslrootcert=FILE."],
  [/^28|password/, "Check the user and the password in DATABASE_URL."],
  [/^3D000/, "Create that database, or correct its name in DATABASE_URL."],
  [/^42501/, "Make the user in DATABASE_URL the owner of the database."],
  [/^53100/, "PostgreSQL's disk is full. Free some space on it."],
  [/^57P03/, "PostgreSQL is starting or stopping. Try again in a moment."],
  [/^53300/, "Raise PostgreSQL's max_connections, or run fewer nodes."],
  [/^25006/, "This PostgreSQL is a read-only copy. Name the primary in DATABASE_URL."],
  [/INVALID_URL/, "Write it as postgres://USER:PASSWORD@HOST/NAME, with signs in the password percent-encoded."],
];

/** An error that says what failed, why, and what to do. `what` is a sentence without its full stop. */
export function explained(what: string, error: unknown, isPostgres: boolean): StorageError {
  if (error instanceof StorageError) return new StorageError(`${what}. ${error.message}`, { cause: error.cause });
  const cause = messageOf(error).replace(/\.$/, "");
  const { code = "" } = Object(error) as { code?: string };
  const remedies = isPostgres ? POSTGRES_REMEDIES : FOLDER_REMEDIES;
  const [, remedy = ""] = remedies.find(([pattern]) => pattern.test(code) || pattern.test(cause)) ?? [];
  return new StorageError(`${what} (${cause}). ${remedy}`.trim());
}
