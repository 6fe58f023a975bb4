import { textFile } from '@shared/formats/file';
import type { AskedRound } from '@shared/formats/questionnaires/asked';
import type { Site } from '@shared/formats/questionnaires/survey-site';
import type { Language } from '@shared/messages/message';
import { questionnaireMessages as words } from '@shared/messages/rounds/questionnaire';
import { reachWords } from '@shared/messages/rounds/reach';
import { wordWords } from '@shared/messages/rounds/word';
import { announce } from '../state/announcements';
import { inWorker } from '../state/computed';
import { saveForOthers } from '../state/files';
import { getStudy } from '../state/session';
import type { MenuEntry } from '../ui/menu';

/** Saves a zip with a workbook or a Word document for each expert of the round. */
export async function saveQuestionnaires(
  round: AskedRound,
  format: 'xlsx' | 'docx',
  language: Language,
): Promise<void> {
  const name = words.fileName(round.name)[language] + (format === 'docx' ? ' (Word)' : '');
  const zip = inWorker('rounds').zipQuestionnaires(getStudy(), round, format, language);
  if (await saveForOthers(round.id, name, 'zip', zip))
    announce((format === 'docx' ? wordWords : words).exported);
}

export async function saveSurvey(round: AskedRound, site: Site, language: Language): Promise<void> {
  const text = inWorker('rounds').surveyText(site, getStudy(), round, language);
  const bytes = text.then((written) => textFile('', written).bytes);
  if (await saveForOthers(round.id, `${round.name} - ${site}`, 'txt', bytes))
    announce(reachWords.siteSteps[site]);
}

/** The menu entry that saves the workbooks. */
export function exportQuestionnaires(round: AskedRound, language: Language): MenuEntry {
  return {
    label: words.exportAll,
    isDisabled: round.panel.length === 0,
    onAction: () => void saveQuestionnaires(round, 'xlsx', language),
  };
}
