/** Where the data is: in PostgreSQL if there is a URL, and otherwise in the folder. */
export interface StorageOptions {
  folder: string;
  databaseUrl: string | undefined;
}

/** The `cause` of the error for a folder that another process has. An error's class does not cross threads. */
export const FOLDER_IN_USE = "folder in use";

/** Names the data's place, for the start of a sentence. It leaves out the URL, which may hold a password. */
export function describePlace({ folder, databaseUrl }: StorageOptions): string {
  return databaseUrl ? "The database in DATABASE_URL" : `The data in ${folder}`;
}
