import { answers, questions, roleNames } from '../../messages/files/reading';
import { frameworkNotes, frameworkRefusals } from '../../messages/framework/framework-files';
import type { LevelNames } from '../../messages/levels';
import type { Language, Message } from '../../messages/message';
import { refuse } from '../../messages/refusal';
import { levelName } from '../../messages/terms';
import type { Branch } from '../../study/framework/graft';
import type { FrozenNode, Level } from '../../study/records/framework';
import { inReadingOrder, LEVELS, levelsIn, pathOf } from '../../study/tree';
import { nameKey, tidyName } from '../../text/names';
import { columnLabel, doubt, leavingOut } from '../table/choices';
import { proposeFields, requireRoles, type Field } from '../table/columns';
import { columnsWith, settle } from '../table/reading';
import type { OutputCell, Reading, Table, TableOptions } from '../table/table';
import { means } from '../table/vocabulary';
import { withTypedWeights } from '../weights/typed-weights';

const HEADINGS: Record<Level | 'definition', string[]> = {
  category:
    'category|categories|category name|level 1|类别|類別|范畴|主范畴|大类|分类|一级指标|一級指標|一级维度'.split(
      '|',
    ),
  dimension: 'dimension|dimensions|dimension name|level 2|维度|維度|二级指标|二級指標|二级维度'.split('|'),
  facet:
    'facet|facets|facet name|level 3|要素|三级指标|三級指標|三级维度|子维度|侧面|方面|层面|分面|构面|指标|条目'.split(
      '|',
    ),
  definition: 'definition|definitions|description|定义|定義|释义|含义|内涵|说明|描述|指标说明|指标内涵'.split(
    '|',
  ),
};

/** The path a row names: leading blanks repeat the row above, and trailing blanks end it. */
function pathOfRow(
  names: readonly string[],
  above: readonly string[],
  onGap: (name: string, level: Level, inherited: string | undefined) => void,
): string[] {
  const deepest = names.findLastIndex(Boolean);
  const path: string[] = [];
  for (const [depth, level] of LEVELS.slice(0, deepest + 1).entries()) {
    const sameBranch = path.every((name, index) => nameKey(name) === nameKey(above[index] ?? ''));
    const inherited = sameBranch ? above[depth] : undefined;
    if (!names[depth] && (!inherited || names.slice(0, depth).some(Boolean)))
      onGap(names[deepest] ?? '', level, inherited);
    path.push(names[depth] || (inherited ?? ''));
  }
  return path;
}

/** What stands for a blank. R writes NA in every one, so beside a real blank or between two names "NA" is a name. */
function placeholdersIn({ rows }: Table, levelColumns: readonly (number | undefined)[]): string[] {
  const written = new Set(rows.flatMap(({ cells }) => cells));
  const isNaAName =
    written.has('') ||
    rows.some(({ cells }) =>
      levelColumns.every((column, depth) => ((cells[column ?? -1] ?? 'NA') === 'NA') === (depth === 1)),
    );
  return [...written].filter(
    (cell) => /^([-–—/〃]|——|同上|n\/a)$/i.test(cell) || (cell === 'NA' && !isNaAName),
  );
}

type Role = Level | 'definition' | 'weight';

export function proposeFramework(
  table: Table,
  names: LevelNames = {},
  options?: TableOptions,
): Reading<Role> {
  const own = (level: Level): string[] => Object.values(names[level] ?? {});
  // A team's name for one level may be a usual name of another.
  const taken = LEVELS.flatMap(own).map(nameKey);
  const fieldOf = (level: Level): Field => ({
    name: levelName[level],
    headings: [...HEADINGS[level].filter((heading) => !taken.includes(nameKey(heading))), ...own(level)],
    isRequired: true,
  });
  const fields = {
    ...{ category: fieldOf('category'), dimension: fieldOf('dimension'), facet: fieldOf('facet') },
    definition: { name: roleNames.definition, headings: HEADINGS.definition },
    weight: { name: roleNames.weight, headings: ['weight', 'weight (%)', '权重', '权重（%）', '權重'] },
  };
  const reading = proposeFields<Role>(table, fields, options);
  // Under headings of the team's own, a whole level would be left out without anyone noticing.
  const { uses, header, rows } = reading;
  const levels = [...header.keys()]
    .filter((column) => {
      const isAside =
        means(header[column] ?? '', 'serial', 'comment', 'description', 'bookkeeping') ||
        /weight|权重/i.test(header[column] ?? '');
      const isNamed = rows.some(({ cells }) => /\p{L}/u.test(cells[column] ?? ''));
      return (
        LEVELS.includes(uses[column] as Level) ||
        (uses[column] === 'unused' && isNamed && !isAside && !!header[column])
      );
    })
    .slice(0, LEVELS.length);
  const unknown = levels.filter((column) => uses[column] === 'unused');
  const labels = levels.map((column) => columnLabel(reading, column));
  const roles = Object.fromEntries(labels.map((label, depth) => [LEVELS[depth] ?? '', [label]]));
  const without = uses.includes('category')
    ? [leavingOut(...unknown.map((column) => columnLabel(reading, column)))]
    : [];
  const question = questions.levels(levels.map((column) => header[column] ?? ''));
  if (unknown.length > 0 && !LEVELS.every((level) => uses.includes(level)))
    doubt(reading, question, [[{ column: roles }, answers.areLevels], ...without], { column: unknown[0] });
  return reading;
}

export function readFrameworkTable(
  source: Table,
  names: LevelNames = {},
): { branches: Branch[]; notes: Message[] } {
  const table = settle((choices) => proposeFramework(source, names, choices));
  const { file } = table;
  requireRoles(table, 'category', table.uses.includes('facet') ? 'dimension' : 'category');
  const columnOf = (role: Role): number | undefined => columnsWith(table, role)[0];
  const levelColumns = LEVELS.map(columnOf);
  const placeholders = placeholdersIn(table, levelColumns);
  const notes = [
    ...table.notes,
    ...(placeholders.length > 0 ? [frameworkNotes.placeholders(placeholders)] : []),
  ];

  const branches = new Map<string, Branch & { cell: string }>();
  let above: string[] = [];
  for (const { number: row, cells } of table.rows) {
    const cell = (column: number | undefined): string => {
      const text = cells[column ?? -1] ?? '';
      return placeholders.includes(text) ? '' : text;
    };
    const [definition, weight] = [cell(columnOf('definition')), cell(columnOf('weight'))];
    const written = levelColumns.map((column) => tidyName(cell(column)));
    const path = pathOfRow(written, above, (name, level, inherited) => {
      const parent = inherited ?? refuse(frameworkRefusals.noParent(name, levelName[level]), { file, row });
      notes.push(frameworkNotes.dimensionAssumed(name, parent));
    });
    const name = path.at(-1);
    if (name === undefined) {
      if (definition) refuse(frameworkRefusals.definitionAlone(definition), { file, row });
      continue;
    }
    above = path;
    const key = JSON.stringify(path.map(nameKey));
    const earlier = branches.get(key);
    if (earlier?.definition && definition && earlier.definition !== definition)
      refuse(frameworkRefusals.twoDefinitions(name, earlier.row), { file, row });
    if (earlier) notes.push(frameworkNotes.repeatedRow(name));
    const first = earlier ?? { path, row, definition, cell: weight };
    branches.set(key, { ...first, definition: first.definition || definition, cell: first.cell || weight });
  }
  if (branches.size === 0) refuse(frameworkRefusals.noNodes, { file });
  return { branches: withTypedWeights([...branches.values()], file, notes), notes };
}

/** A header and a row for each node in reading order, which `readFrameworkTable` reads back. */
export function frameworkRows(
  nodes: readonly FrozenNode[],
  language: Language = 'en',
  names?: LevelNames,
): OutputCell[][] {
  // Programs read the usual columns, so only a team that has named its levels loses an empty one.
  const levels = names ? levelsIn(nodes) : LEVELS;
  const headings = levels.map(
    (level) => names?.[level]?.[language] || (language === 'en' ? level : levelName[level].zh),
  );
  const header = [...headings, language === 'en' ? 'definition' : '定义'];
  const rows = inReadingOrder(nodes).map((node) => {
    const path = pathOf(nodes, node.id);
    return [...levels.map((_, depth) => path[depth]?.name ?? null), node.definition || null];
  });
  return [header, ...rows];
}
