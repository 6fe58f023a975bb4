import { LANGUAGES, type Language } from '../../messages/message';
import { authorityLabels, authorityName } from '../../messages/rating-terms';
import { refuse } from '../../messages/refusal';
import { ratingTableMessages } from '../../messages/survey';
import { AUTHORITY_QUESTIONS, NO_AUTHORITY_ANSWERS } from '../../study/ratings/authority';
import type { AuthorityAnswers } from '../../study/records/rating-round';
import { nameKey } from '../../text/names';
import { isMissing } from '../table/cells';
import { findColumn, requireColumn } from '../table/columns';
import type { Table } from '../table/table';

export const EXPERT_HEADINGS = ['expert', '专家'];

/** A row for each expert and a column for each authority question, answered in words. */
export function readAuthorityTable(
  table: Table,
): { name: string; row: number; authority: AuthorityAnswers }[] {
  const who = requireColumn(table, EXPERT_HEADINGS);
  const columns = AUTHORITY_QUESTIONS.map(
    (question) =>
      [question, findColumn(table, [question, ...Object.values(authorityName[question])])] as const,
  );
  return table.rows.map(({ number, cells }) => {
    const authority = { ...NO_AUTHORITY_ANSWERS };
    for (const [question, column = -1] of columns) {
      const cell = cells[column] ?? '';
      const labels = authorityLabels[question];
      const place = labels.findIndex((label) =>
        LANGUAGES.some((language) => nameKey(label[language]) === nameKey(cell)),
      );
      if (place >= 0) authority[question] = place;
      else if (!isMissing(cell))
        refuse(ratingTableMessages.unknownAnswer(cell, labels), {
          file: table.file,
          row: number,
          column: table.header[column],
        });
    }
    return { name: cells[who] ?? '', row: number, authority };
  });
}

export function authorityCells(answers: AuthorityAnswers, language: Language): (string | null)[] {
  return AUTHORITY_QUESTIONS.map(
    (question) => authorityLabels[question][answers[question] ?? -1]?.[language] ?? null,
  );
}
