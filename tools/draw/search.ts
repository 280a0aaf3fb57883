import type { Proof } from '../../firmware/maze/method.ts';
import type { Standing } from '../maze/compare.ts';
import type { Route, RouteMove } from '../maze/plan.ts';
import type { Solution } from '../maze/solve.ts';
import { formatTable } from './table.ts';

export function describeMoves(moves: RouteMove[]): string {
  return moves.map(({ move, count, side }) => `${move} ${count ?? side}`).join(', ');
}

export const describeRoute = ({ route, seconds }: Route): string =>
  seconds === null ? 'no route' : `a route of ${route.length - 1} cells in ${seconds.toFixed(2)} s`;

export function describeSolution(solution: Solution, prove: Proof): string {
  const { solved, proved, capped, trail } = solution;
  const proof = proved
    ? `, proved the ${prove === 'cells' ? 'shortest' : 'fastest'}`
    : solved
      ? ', not proved the best'
      : '';
  return `${describeRoute(solution)}${capped && !proved ? ' within the cap' : ''}${proof}; ${trail.length - 1} cells driven`;
}

export function tableStandings(standings: Standing[]): string {
  const rows = standings.map(({ strategy, mazes: count, solved, seconds, ...cells }) => [
    strategy,
    `${solved}/${count}`,
    ...Object.values(cells).map((mean) => mean?.toFixed(1) ?? '-'),
    seconds?.toFixed(2) ?? '-',
  ]);
  const heading = ['Strategy', 'Solved', 'Cells to goal', 'Cells in all', 'Turns', 'Route, cells', 'Route, s'];
  return formatTable([heading, ...rows]);
}
