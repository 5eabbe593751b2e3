import type { Highs } from 'highs';

export type Term = [variable: number, factor: number];

interface Variable {
  cost: number;
  lower: number;
  upper: number;
  isWhole: boolean;
  /** Its value in a solution that is already known. */
  guess?: number;
}

export interface Limits {
  seconds: number;
  /** The search ends once no solution can be better by more than this. */
  gap?: number;
}

const MAX_NODES = 200;

/** A mixed-integer programme that minimises its variables' costs. */
export class Model {
  private readonly variables: Variable[] = [];
  private readonly rows: { terms: Term[]; lower: number; upper: number }[] = [];

  add(variable: Partial<Variable>): number {
    return this.variables.push({ cost: 0, lower: 0, upper: 1, isWhole: true, ...variable }) - 1;
  }

  /** No variable may appear twice among the terms. */
  between(lower: number, terms: Term[], upper: number): void {
    this.rows.push({ terms, lower, upper });
  }

  atMost(terms: Term[], upper: number): void {
    this.between(-Infinity, terms, upper);
  }

  exactly(terms: Term[], value: number): void {
    this.between(value, terms, value);
  }

  /** Reads the best solution that HiGHS finds within the limits. Null if it finds none. */
  solve(highs: Highs, { seconds, gap = 0 }: Limits): ((variable: number) => number) | null {
    const { variables, rows } = this;
    if (variables.length === 0) return rows.every(({ lower }) => lower <= 0) ? () => 0 : null;
    const { variableType, solutionStatus } = highs.constants;
    const size = { numCols: variables.length, numRows: rows.length };
    const terms = rows.flatMap((row) => row.terms);
    let filled = 0;
    const model = highs.createModel({
      ...size,
      colCost: variables.map(({ cost }) => cost),
      colLower: variables.map(({ lower }) => lower),
      colUpper: variables.map(({ upper }) => upper),
      integrality: variables.map(({ isWhole }) => (isWhole ? variableType.integer : variableType.continuous)),
      rowLower: rows.map(({ lower }) => lower),
      rowUpper: rows.map(({ upper }) => upper),
      matrix: {
        ...size,
        format: 'csr',
        starts: [0, ...rows.map((row) => (filled += row.terms.length))],
        indices: terms.map(([variable]) => variable),
        values: terms.map(([, factor]) => factor),
      },
    });
    try {
      model.options.set({
        output_flag: false,
        time_limit: seconds,
        mip_abs_gap: gap,
        mip_rel_gap: 0,
        mip_max_nodes: MAX_NODES,
      });
      const guessed = variables.flatMap(({ guess }, at) => (guess === undefined ? [] : { at, guess }));
      if (guessed.length > 0)
        model.setSolution({
          indices: guessed.map(({ at }) => at),
          values: guessed.map(({ guess }) => guess),
        });
      model.run();
      if (model.info.get('primal_solution_status') !== solutionStatus.feasible) return null;
      const { colValue } = model.getSolution();
      return (variable) => Math.round(colValue[variable] ?? 0);
    } finally {
      model.dispose();
    }
  }
}

export function ones(items: { variable: number }[]): Term[] {
  return items.map(({ variable }) => [variable, 1]);
}
