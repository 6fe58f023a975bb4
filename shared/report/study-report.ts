import type { Findings, Publication } from '../analysis/publish/publication';
import { present } from '../measures/table';
import { guidelineWords } from '../messages/publish/checklists';
import { reportWords as words } from '../messages/publish/report';
import { frameWords } from '../messages/publish/report-frame';
import { reportPlanOf } from '../study/publish/report-plan';
import { GUIDELINES } from './document/checklists';
import {
  paragraph,
  type Block,
  type Chapter,
  type GuidelineId,
  type Report,
  type ReportSection,
} from './document/model';
import { scoringSection } from './sections/scoring';
import { codingSection } from './sections/coding';
import { diagnosisSection } from './sections/diagnosis';
import { evidenceSection } from './sections/evidence';
import { flowSection } from './sections/flow';
import { focusGroupSection } from './sections/focus-group';
import { definitionTables, frameworkSection } from './sections/framework';
import { itemsSection } from './sections/items';
import { panelSection } from './sections/panel';
import { pilotSection } from './sections/pilot';
import { ratingsSection } from './sections/ratings';
import { scorersSection } from './sections/scorers';
import { matrixAppendix, weightsSection } from './sections/weights';

/** The id must differ from that of every table and figure, which the prefix sees to. */
function chapter(
  id: string,
  section: ReportSection | null,
  placement: Chapter['placement'] = 'body',
): Chapter | null {
  return section && { ...section, id: `section-${id}`, placement, covers: present(section.covers ?? []) };
}

function appendix(id: string, title: Chapter['title'], results: readonly Block[]): Chapter | null {
  return chapter(id, results.length > 0 ? { title, methods: [], results } : null, 'appendix');
}

function checklist(guideline: GuidelineId): Chapter | null {
  const title = guidelineWords.title(GUIDELINES[guideline].name);
  return chapter(guideline, { title, methods: [], results: [], guideline }, 'appendix');
}

function softwareSection(
  { engine, resampling, study }: Publication,
  { runs, weights }: Findings,
): ReportSection {
  const resamples =
    resampling.resamples > 1 &&
    (weights.nodes.some(({ rankRange }) => rankRange) || runs.length + study.audits.length > 0);
  const sentences = [
    words.computedWith(engine),
    resamples && words.bootstrap(resampling.resamples, resampling.seed),
    words.dash,
  ];
  return { title: words.software, covers: ['software'], methods: [paragraph(...sentences)], results: [] };
}

function openPoints({ warnings }: Publication): ReportSection | null {
  const results: Block[] = [paragraph(words.warningsLead), { kind: 'list', entries: warnings }];
  return warnings.length > 0 ? { title: words.warnings, methods: [], results } : null;
}

/** Methods and results of whatever the study did, and nothing of what it did not. */
export function studyReport(publication: Publication, findings: Findings): Report {
  const { study, corpus, resampling, release } = publication;
  const { runs, rounds, weights } = findings;
  const { about, meetings } = study;
  const chapters = [
    chapter('course', flowSection(publication, findings)),
    chapter('panel', panelSection(study)),
    chapter('coding', codingSection(corpus, runs)),
    chapter('evidence', evidenceSection(publication)),
    chapter('ratings', ratingsSection(study, rounds)),
    chapter('focus-group', focusGroupSection(study)),
    chapter('weights', weightsSection(weights)),
    chapter('framework', frameworkSection(findings)),
    chapter('scoring', scoringSection(study, resampling)),
    chapter('items', itemsSection(study)),
    chapter('pilot', pilotSection(study, resampling)),
    chapter('diagnosis', diagnosisSection(study)),
    chapter('scorers', scorersSection(study, resampling, publication.translateAlias)),
    chapter('software', softwareSection(publication, findings)),
    chapter('open-points', openPoints(publication)),
    appendix('matrices', frameWords.matrices, matrixAppendix(weights)),
    appendix('nodes', frameWords.nodes, definitionTables(study)),
    rounds.length + meetings.length > 0 && checklist('accord'),
    corpus && checklist('coreq'),
  ];
  return {
    title: about.name,
    levelNames: about.levelNames,
    subtitles: present([
      release && words.release(release.name, release.createdAt.slice(0, 10)),
      about.description || null,
      about.synthetic && words.synthetic,
    ]),
    chapters: present(chapters),
    plan: reportPlanOf(study),
  };
}
