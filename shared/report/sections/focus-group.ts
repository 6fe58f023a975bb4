import { changeLogTable, LOG_DETAILS } from '../../analysis/focus-group/change-log-table';
import { withoutColumns } from '../../measures/table';
import { decisionMessages } from '../../messages/focus-group/decisions';
import type { Message } from '../../messages/message';
import { summaryWords } from '../../messages/publish/report-frame';
import { decisionReport as words } from '../../messages/publish/report-panel';
import { changeLog } from '../../study/focus-group/change-log';
import { byId } from '../../study/lookup';
import type { Decision } from '../../study/records/focus-group';
import type { Study } from '../../study/study';
import { paragraph, type ReportSection } from '../document/model';

/** "2 to keep", "1 to merge", and so on. */
function tallyOf(decisions: readonly Decision[]): Message[] {
  return Object.entries(decisionMessages.action).flatMap(([action, name]) => {
    const count = decisions.filter((decision) => decision.action === action).length;
    return count > 0 ? words.tally(name, count) : [];
  });
}

export function focusGroupSection(study: Study): ReportSection | null {
  const { meetings, decisions, rounds } = study;
  if (meetings.length === 0) return null;
  const met = meetings.map(({ name, attendeeIds, roundId }) =>
    words.met(
      meetings.length > 1 ? name : null,
      attendeeIds.length,
      (roundId && byId(rounds).get(roundId)?.name) ?? null,
    ),
  );
  const log = withoutColumns(changeLogTable(changeLog(study)), [
    ...LOG_DETAILS,
    ...(meetings.length > 1 ? [] : ['meeting']),
  ]);
  const hasDecided = decisions.length > 0;
  return {
    title: words.title,
    covers: ['steps', hasDecided && 'changes'],
    summary: { methods: [summaryWords.met(meetings.length, decisions.length)] },
    methods: [paragraph(...met, hasDecided && decisions.every(({ reason }) => reason) && words.recorded)],
    results: hasDecided
      ? [paragraph({ text: words.decided(decisions.length, tallyOf(decisions)), see: log.id }), log]
      : [paragraph(words.noDecisions)],
  };
}
