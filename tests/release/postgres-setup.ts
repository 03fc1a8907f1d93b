import { startPostgres } from "./postgres";

/** Starts one PostgreSQL, in which each of the project's servers gets a database of its own. */
export default async function setup(project) {
  const postgres = await startPostgres();
  project.provide("postgres", postgres.url);
  return postgres.close;
}
