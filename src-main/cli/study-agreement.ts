import { codingAgreementJson } from '@shared/analysis/agreement/agreement-json';
import { codingAgreement, type CodingAgreement } from '@shared/analysis/agreement/coding-agreement';
import { coderTable, codeTable } from '@shared/analysis/agreement/tables';
import { isStudyFile, type NamedFile } from '@shared/formats/file';
import { studyFromRefi } from '@shared/formats/refi/import';
import { readStudyFile } from '@shared/formats/study-file';
import { agreementMessages, countOfUnits, procedureNames } from '@shared/messages/agreement/agreement';
import { listOf, plural, type Message } from '@shared/messages/message';
import { refuse, type Place } from '@shared/messages/refusal';
import type { Resampling } from '@shared/stats/resampling';
import { comparableCoders, pinCoding } from '@shared/study/agreement/pin';
import { fixedContext } from '@shared/study/context';
import type { CodingTable, PinnedCoding } from '@shared/study/records/agreement';
import type { Study } from '@shared/study/study';
import { nameKey } from '@shared/text/names';
import { printResult, type OutputFlags } from './output';
import type { StudyFlags } from './study-flags';
import { terminalTable } from './text-table';

type Flags = StudyFlags & Resampling & OutputFlags;

function describe(result: CodingAgreement): string[] {
  const isTest = result.procedure === 'codebook';
  const method = `Kappa per code is Cohen's (Conger's for more than two coders), pooled as in de Vries et al. (2008).\nIntervals: jackknife over transcripts.`;
  return [
    `${procedureNames[result.procedure].en} on ${countOfUnits(result.units, result.unit).en} in ${plural(result.transcripts, 'transcript')}`,
    terminalTable(coderTable(result)),
    ...[result, ...result.pairs].map(
      (group) => `${listOf(group.coderNames).en}\n${terminalTable(codeTable(result, group))}`,
    ),
    isTest ? method : '',
  ];
}

function pinByFlags(study: Study, flags: Flags, place: Place): PinnedCoding {
  const known = comparableCoders(study);
  const names = known.map(({ pseudonym }) => pseudonym);
  const coderIds = (flags.coders ?? names).map(
    (name) =>
      known.find(({ pseudonym }) => nameKey(pseudonym) === nameKey(name))?.id ??
      refuse(agreementMessages.unknownCoder(name, names), place),
  );
  if (known.length < 2) refuse(agreementMessages.tooFewCoders(names), place);
  const { procedure = 'codebook', unit = 'turn', withInterviewers = false, depth } = flags;
  const pinned = pinCoding(study, { procedure, unit, withInterviewers, depth, coderIds });
  return pinned.transcripts.length > 0 ? pinned : refuse(agreementMessages.nothingShared, place);
}

/** Agreement in a study or a .qdpx. A run that was kept from a table is handed to `printTable`. */
export async function runStudyAgreement(
  file: NamedFile,
  flags: Flags,
  printTable: (table: CodingTable, notes: Message[]) => Promise<void>,
): Promise<void> {
  const place = { file: file.name };
  const { study, notes } = isStudyFile(file.name)
    ? { study: readStudyFile(file).study, notes: [] }
    : studyFromRefi(file, fixedContext(), flags);
  const runs = study.agreementRuns;
  const [runName, names] = [flags.run, runs.map(({ name }) => name)];
  const hasOnlyRuns = comparableCoders(study).length < 2 && !flags.coders && !flags.unit;
  const run =
    runName === undefined
      ? runs.findLast(() => hasOnlyRuns)
      : (runs.find(({ name }) => nameKey(name) === nameKey(runName)) ??
        refuse(agreementMessages.unknownRun(runName, names), place));
  if (run) notes.push(agreementMessages.keptRun(run.name, procedureNames[run.procedure]));
  if (run && 'table' in run) return printTable(run.table, notes);
  const pinned = run ?? pinByFlags(study, flags, place);
  const result = codingAgreement(study, pinned, flags);
  printResult({ ...codingAgreementJson(result), notes: [...notes, ...result.notes] }, flags, () =>
    describe(result),
  );
}
