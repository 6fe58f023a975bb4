import { diagnose } from '@shared/analysis/diagnosis/diagnosis';
import type { Diagnosis } from '@shared/analysis/diagnosis/results';
import { checkGates } from '@shared/analysis/diagnosis/gate-results';
import { readDiagnosisFolder, type BankFolder } from '@shared/formats/folder/bank-folder';
import { readGates } from '@shared/formats/diagnosis/gate-table';
import { readTable } from '@shared/formats/table/read-table';
import type { TableOptions } from '@shared/formats/table/table';
import { diagnosisNotes, diagnosisRefusals } from '@shared/messages/diagnosis/diagnosis';
import { refuse } from '@shared/messages/refusal';
import { DIAGNOSIS_SETTINGS, GATE_SETTINGS } from '@shared/settings/diagnosis';
import type { Resampling } from '@shared/stats/resampling';
import { itemTree } from '@shared/study/items/facets';
import type { ProfileDraft } from '@shared/study/diagnosis/gates';
import { nameKey } from '@shared/text/names';
import type { Command } from 'commander';
import { describeDiagnosis, diagnosisJson, type CheckedProfile } from '../diagnosis-output';
import { optionOf, withJson, withResamplingFlags, withTableFlags } from '../flags';
import { isFolder, listFolder, readInput } from '../input';
import { EXIT, printResult, type OutputFlags } from '../output';

interface Flags extends OutputFlags, TableOptions, Resampling {
  reference?: string;
  gates?: string;
  profile?: string;
  minAnswered?: number;
}

async function readSource(source: string, flags: Flags): Promise<BankFolder> {
  const withStoredGates = flags.profile !== undefined && flags.gates === undefined;
  if (isFolder(source))
    return readDiagnosisFolder(listFolder(source), { name: source, tableOptions: flags }, withStoredGates);
  const { readStudyFile } = await import('@shared/formats/study-file');
  return { study: readStudyFile(readInput(source)).study, notes: [] };
}

/** The profiles of the gates file, or the one named, which may be the study's own. */
async function chosenProfiles({ study, notes }: BankFolder, flags: Flags): Promise<readonly ProfileDraft[]> {
  const { gates, profile } = flags;
  const table = gates === undefined ? undefined : await readTable(readInput(gates), flags);
  notes.push(...(table?.notes ?? []));
  const inFile = table && readGates(table, itemTree(study), 'refuse');
  if (profile === undefined) return inFile ?? [];
  const known = inFile ?? study.gateProfiles;
  const named = known.find(({ name }) => nameKey(name) === nameKey(profile));
  const names = known.map(({ name }) => name);
  return [named ?? refuse(diagnosisRefusals.unknownProfile(profile, names))];
}

function check(diagnosis: Diagnosis, profile: ProfileDraft): CheckedProfile {
  const verdicts = checkGates(diagnosis, profile);
  // A pipeline must not take "nobody was checked" for a pass.
  if (verdicts.length === 0) refuse(diagnosisRefusals.nobodyToGate(diagnosis.reference ?? ''));
  return { profile, verdicts };
}

async function run(source: string, flags: Flags): Promise<void> {
  const bank = await readSource(source, flags);
  const profiles = await chosenProfiles(bank, flags);
  const { reference, resamples, seed } = flags;
  const diagnosis = diagnose(bank.study, { reference, weights: bank.weights });
  if (diagnosis.respondents.length === 0) refuse(diagnosisRefusals.noAnswers, { file: source });
  const groups = diagnosis.groups.map(({ id }) => id);
  if (reference !== undefined && diagnosis.reference === null)
    refuse(diagnosisRefusals.unknownGroup(reference, groups), { file: source });

  const checked = profiles.map((profile) =>
    check(diagnosis, { ...profile, minAnswered: flags.minAnswered ?? profile.minAnswered }),
  );
  const verdicts = checked.flatMap((profile) => profile.verdicts);
  const unanswered = new Set(
    verdicts.flatMap(({ gates }) =>
      gates
        .filter(({ shortfall }) => shortfall === 'noAnswers' || shortfall === 'noItems')
        .map(({ node }) => node),
    ),
  );
  const notes = [
    ...bank.notes,
    ...diagnosis.notes,
    ...(unanswered.size > 0 ? [diagnosisNotes.gateWithoutAnswers([...unanswered])] : []),
    diagnosisNotes.doesNotCertify,
  ];
  printResult({ ...diagnosisJson(diagnosis, checked), resampling: { resamples, seed }, notes }, flags, () =>
    describeDiagnosis(diagnosis, checked),
  );
  if (verdicts.some(({ passes }) => !passes)) process.exitCode = EXIT.failed;
}

export function register(program: Command): void {
  const command = program
    .command('diagnose')
    .description('accuracy on ranking items by respondent, group and node, with gaps and gates')
    .argument('<folder>', 'a folder with items and responses, or a .facetwork study')
    .addOption(optionOf({ ...DIAGNOSIS_SETTINGS.referenceGroup, key: 'reference' }))
    .option('--gates <file>', 'rows of node and minimum; a failed gate gives exit status 1')
    .option('--profile <name>', 'check this profile, of the gates file or else of the study')
    .addOption(optionOf(GATE_SETTINGS.minAnswered));
  // Nothing here is resampled, but scripts pass these flags.
  withJson(withResamplingFlags(withTableFlags(command))).action(run);
}
