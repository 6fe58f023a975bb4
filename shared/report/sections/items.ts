import { dimensionTable } from '../../analysis/items/item-tables';
import { countByStatus } from '../../analysis/items/validation';
import { itemsReport as words } from '../../messages/items/items-report';
import { summaryWords } from '../../messages/publish/report-frame';
import { bankSummary } from '../../study/items/summary';
import { responsesTo, roundsOf } from '../../study/rounds';
import type { Study } from '../../study/study';
import { paragraph, type ReportSection } from '../document/model';

/** The item bank and its validation; null where the study has no items. */
export function itemsSection(study: Study): ReportSection | null {
  if (study.items.length === 0) return null;
  const rounds = roundsOf(study, 'validation').filter((round) => responsesTo(study, round).length > 0);
  const thresholds = [...new Set(rounds.map(({ threshold }) => String(threshold)))];
  const isRated = rounds.length > 0;
  const table = dimensionTable(study);
  return {
    title: words.title,
    summary: { methods: [summaryWords.wroteItems(study.items.length)] },
    methods: [
      paragraph(words.bank(bankSummary(study)), isRated && words.validationMethod(rounds.length, thresholds)),
    ],
    results: isRated
      ? [paragraph({ text: words.validationResult(countByStatus(study)), see: table.id }), table]
      : [],
  };
}
