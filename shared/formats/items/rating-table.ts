import { itemFileMessages } from '../../messages/items/item-files';
import type { Message } from '../../messages/message';
import { at, refuse } from '../../messages/refusal';
import type { Edit } from '../../study/edit';
import { itemTree } from '../../study/items/facets';
import {
  CRITERIA,
  DEFAULT_THRESHOLD,
  startValidationRound,
  validationItem,
} from '../../study/items/item-rounds';
import { versionOf } from '../../study/items/versions';
import { byId, groupBy } from '../../study/lookup';
import { ensurePerson, pseudonymOf } from '../../study/people';
import type { RoundId } from '../../study/records/ids';
import type { ItemRating, ValidationItem } from '../../study/records/item-rounds';
import { recordResponse, responsesTo, roundsOf } from '../../study/rounds';
import type { Study } from '../../study/study';
import { nameKey, tidyName } from '../../text/names';
import { isMissing, isNoScore, missingNotes, parseNumber, parseRating } from '../table/cells';
import type { OutputCell, Table, TableOptions } from '../table/table';
import {
  countOfRow,
  fieldsOf,
  itemOfRow,
  versionOfRow,
  type FieldList,
  type FieldName,
  type ItemFileRow,
} from './fields';

export const ITEM_RATING_FIELDS: FieldList = {
  required: ['item', 'evaluator', ...CRITERIA],
  optional: ['version', 'round', 'threshold', 'comment'],
};

export interface RatedRound {
  threshold: number;
  items: ValidationItem[];
  evaluators: { name: string; ratings: ItemRating[] }[];
}

export interface RatingsReading {
  rounds: RatedRound[];
  notes: Message[];
}

type Bank = Pick<Study, 'nodes' | 'items'>;

function readRound(rows: readonly ItemFileRow[], study: Bank, options: TableOptions): RatedRound {
  const asked = new Map<string, ValidationItem>();
  const seen = new Map<string, number>();
  const score = (row: ItemFileRow, criterion: FieldName): number | null => {
    const cell = row.cell(criterion);
    if (isMissing(cell, options) || isNoScore(cell)) return null;
    const value = parseRating(cell);
    if (value !== null && Number.isInteger(value) && value >= 1 && value <= 5) return value;
    return refuse(itemFileMessages.offScale(cell), row.place(criterion));
  };
  const rated = rows.map((row) => {
    const item = itemOfRow(row, study.items);
    const version = versionOfRow(row, item);
    const frozen = asked.get(item.id) ?? validationItem(itemTree(study), item, version);
    if (frozen.version !== version.number)
      refuse(itemFileMessages.twoVersions(item.name), row.place('version'));
    asked.set(item.id, frozen);
    const name = tidyName(row.filled('evaluator'));
    const first = seen.get(`${item.id}/${nameKey(name)}`);
    if (first) refuse(itemFileMessages.ratedTwice(name, item.name, first), row.place());
    seen.set(`${item.id}/${nameKey(name)}`, row.number);
    const [validity = null, reliability = null, neutrality = null] = CRITERIA.map((criterion) =>
      score(row, criterion),
    );
    return {
      name,
      rating: { itemId: item.id, validity, reliability, neutrality, comment: row.cell('comment') },
    };
  });

  const stating = rows.find((row) => row.cell('threshold') !== '');
  const stated = stating ? stating.cell('threshold') : String(DEFAULT_THRESHOLD);
  const threshold = parseNumber(stated) ?? NaN;
  if (stating && !(threshold >= 1 && threshold <= 5))
    refuse(itemFileMessages.badThreshold(stated), stating.place('threshold'));
  return {
    threshold,
    items: study.items.flatMap(({ id }) => asked.get(id) ?? []),
    evaluators: [...groupBy(rated, ({ name }) => nameKey(name)).values()].map((own) => ({
      name: own[0]?.name ?? '',
      ratings: own.map(({ rating }) => rating),
    })),
  };
}

/** A row per evaluator and item; a round column parts the rows into rounds. */
export function readItemRatings(table: Table, study: Bank, options: TableOptions = {}): RatingsReading {
  const fields = fieldsOf(table, ITEM_RATING_FIELDS);
  if (table.rows.length === 0) refuse(itemFileMessages.noRows, { file: table.file });
  // A blank round repeats the one above, as merged cells do.
  let round = 1;
  const rounds = [...groupBy(fields.rows, (row) => (round = countOfRow(row, 'round') ?? round))]
    .sort(([first], [second]) => first - second)
    .map(([, rows]) => readRound(rows, study, options));
  const cells = fields.rows.flatMap((row) => CRITERIA.map((criterion) => row.cell(criterion)));
  return {
    rounds,
    notes: [...fields.notes, ...missingNotes(cells, options).map((note) => at({ file: table.file }, note))],
  };
}

/** Each becomes a new validation round, named by `nameOf` from its number. Returns the last. */
export function importItemRatings(
  edit: Edit,
  rounds: readonly RatedRound[],
  nameOf: (number: number) => string,
): RoundId | undefined {
  return rounds
    .map(({ items, threshold, evaluators }) => {
      const name = nameOf((roundsOf(edit.study, 'validation').at(-1)?.number ?? 0) + 1);
      const setup = { name, panel: [], instructions: '', consent: '' };
      const round = { id: startValidationRound(edit, setup, items, threshold), kind: 'validation' } as const;
      for (const { name, ratings } of evaluators)
        recordResponse(edit, round, ensurePerson(edit, name, 'expert'), { ratings }, 'table');
      return round.id;
    })
    .at(-1);
}

export function itemRatingRows(study: Study, withComments: boolean): OutputCell[][] {
  const rows = roundsOf(study, 'validation').flatMap((round) => {
    const asked = new Map(round.items.map((item) => [item.itemId, item]));
    return responsesTo(study, round).flatMap(({ personId, answers }) =>
      answers.ratings.flatMap((rating) => {
        const [item, frozen] = [byId(study.items).get(rating.itemId), asked.get(rating.itemId)];
        if (!item || !frozen || !versionOf(item, frozen.version) || frozen.authorId === personId) return [];
        const scores = CRITERIA.map((criterion) => rating[criterion]);
        const comment = withComments ? rating.comment : '';
        const evaluator = pseudonymOf(study, personId);
        return [[round.number, round.threshold, item.name, frozen.version, evaluator, ...scores, comment]];
      }),
    );
  });
  return [['round', 'threshold', 'item', 'version', 'evaluator', ...CRITERIA, 'comment'], ...rows];
}
