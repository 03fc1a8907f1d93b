import type { ComponentChild, JSX } from "preact";
import "./ranking.css";

interface RankingProps {
  /** A column's head may be "". */
  heads: readonly string[];
  /** `key` tells a row from the others. Its first cell is its place. */
  rows: readonly { key: string | number; cells: readonly ComponentChild[]; isOwn: boolean }[];
}

export function Ranking({ heads, rows }: RankingProps): JSX.Element {
  return (
    <table class="ranking">
      <thead>
        <tr>{heads.map((head) => (head ? <th scope="col">{head}</th> : <td />))}</tr>
      </thead>
      <tbody>
        {rows.map(({ key, cells: [place, ...rest], isOwn }) => (
          <tr key={key} aria-current={isOwn || undefined}>
            <th scope="row">{place}</th>
            {rest.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
