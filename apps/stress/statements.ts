// Which top-level statements of a script `solution` may depend on, going by the names in them. Any doubt counts as a yes.

/** One top-level statement, or several that share a line. Its names are global ones and attributes, and no local ones. */
export interface Statement {
  firstLine: number;
  lastLine: number;
  /** Its name, if the statement only defines a function. */
  defines?: string;
  /** The variables that it assigns, even inside a function. */
  sets: string[];
  mentions: string[];
}

/** A statement sets this if its effect has no name: `from helper import *`, or a new recursion limit. */
const ANYTHING = "*";

export class Dependencies {
  private readonly statements: readonly Statement[];
  /** The name of the function that the judge calls. */
  private readonly solution: string;
  /** The names that `solution` leads to. */
  private readonly needed: Set<string>;

  constructor(statements: readonly Statement[], solution: string) {
    this.solution = solution;
    this.statements = statements;
    this.needed = this.reachedFrom([ANYTHING, ...this.providersOf(this.solution).flatMap(({ mentions }) => mentions)]);
  }

  /** True of `table = …` and of `fill(table)`, if `solution` reads `table`. Merely calling `solution` does not count. */
  mayMatter(statement: Statement): boolean {
    if (this.providersOf(this.solution).includes(statement)) return true;
    if (statement.defines) return this.needed.has(statement.defines);
    const isVariable = (name: string): boolean => this.statements.some(({ sets }) => sets.includes(name));
    const touched = [...this.reachedFrom(statement.mentions)].filter(
      (name) => name !== this.solution && isVariable(name),
    );
    return touched.some((name) => this.needed.has(name));
  }

  /** Whether it may call `solution`, as `main()` may, and is not what makes `solution` or one of its variables. */
  isTest(statement: Statement): boolean {
    if (statement.defines || this.providersOf(this.solution).includes(statement)) return false;
    const isFirstToSet = (name: string): boolean =>
      this.providersOf(name).find(({ defines }) => !defines) === statement;
    if (statement.sets.some((name) => this.needed.has(name) && isFirstToSet(name))) return false;
    return this.reachedFrom(statement.mentions).has(this.solution);
  }

  private providersOf(name: string): Statement[] {
    return this.statements.filter(({ defines, sets }) => defines === name || sets.includes(name));
  }

  /** These names, those in the statements that provide them, and so on, without looking inside `solution`. */
  private reachedFrom(names: readonly string[]): Set<string> {
    const reached = new Set(names);
    for (const name of reached) {
      if (name === this.solution || name === ANYTHING) continue;
      for (const next of this.providersOf(name).flatMap(({ mentions }) => mentions)) reached.add(next);
    }
    return reached;
  }
}
