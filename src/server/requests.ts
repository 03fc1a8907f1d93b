import type { FastifyRequest } from "fastify";
import * as v from "valibot";
import { CredentialSchema, NameSchema, parseMessage } from "../online/protocol";
import type { Checked, Purpose } from "./boards/check.worker";
import type { Checker } from "./boards/checker";
import type { Poster } from "./boards/post";
import { digestsOf } from "./digest";
import type { Caller } from "./players/keys";
import type { Services } from "./services";
import type { ArgumentsOf, OperationName, ResultOf } from "./storage/operations";

const RunSchema = v.object({ name: v.optional(NameSchema), recording: v.string() });

/** What the routes of the API all do with a request. */
export class Requests {
  constructor(
    private readonly services: Services,
    private readonly checker: Checker,
  ) {}

  addressOf({ raw }: FastifyRequest): string {
    return this.services.access.addressOf(raw);
  }

  /** Throws a `Refusal` if the request has no keys. */
  callerOf(request: FastifyRequest): Caller {
    const credential = parseMessage(CredentialSchema, request.headers.authorization?.replace(/^Bearer /, ""));
    return { keys: digestsOf(credential), address: this.addressOf(request) };
  }

  /** For what anybody may read. Null for somebody who has no key. */
  readerOf(request: FastifyRequest): Caller | null {
    return request.headers.authorization ? this.callerOf(request) : null;
  }

  /** Runs an operation of the database when it is the turn of the request's address. */
  call<Name extends OperationName>(
    request: FastifyRequest,
    name: Name,
    ...details: ArgumentsOf<Name>
  ): Promise<ResultOf<Name>> {
    return this.services.storage.call(this.addressOf(request), name, ...details);
  }

  /** Checks the run in a request's body, and says who sends it. */
  async runIn<For extends Purpose>(request: FastifyRequest, purpose: For): Promise<[Poster, Checked<For>]> {
    const [caller, arrivedAt] = [this.callerOf(request), Date.now()];
    const { name, recording } = parseMessage(RunSchema, request.body);
    const wanted = name === undefined ? null : { name, isFiltered: this.services.filtersNames };
    return [{ ...caller, arrivedAt, wanted }, await this.checker.check(purpose, recording, caller.address)];
  }
}
