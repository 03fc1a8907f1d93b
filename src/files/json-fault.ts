import { printParseErrorCode, visit } from "jsonc-parser";

/** The first place at which a text stops being JSON. */
export interface JsonFault {
  /** From 1. */
  line: number;
  /** The parser's name for what is wrong, such as "CommaExpected". */
  code: ReturnType<typeof printParseErrorCode>;
}

/** Null if the parser finds nothing wrong. It throws if the text is nested too deeply. */
export function findJsonFault(text: string): JsonFault | null {
  let first: JsonFault | null = null;
  visit(
    text,
    {
      onError: (error, _offset, _length, line) => void (first ??= { line: line + 1, code: printParseErrorCode(error) }),
    },
    { disallowComments: true },
  );
  return first;
}
